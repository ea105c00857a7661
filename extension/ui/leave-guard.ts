import { useLayoutEffect } from 'preact/hooks';

/** While it is on, the browser asks before it closes the tab. */
export function useLeaveGuard(isOn: boolean): void {
  // A plain effect would leave the guard up for a moment after the form has gone.
  useLayoutEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (isOn) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isOn]);
}
