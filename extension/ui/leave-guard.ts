import { useEffect } from 'preact/hooks';

/** While it is on, the browser asks before it closes the tab. */
export function useLeaveGuard(isOn: boolean): void {
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (isOn) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isOn]);
}
