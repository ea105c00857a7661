import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

/** Returns the latest result of `load`, which runs again whenever one of `inputs` changes. */
export function useAwaited<Result>(load: () => Promise<Result>, inputs: unknown[]): Result | undefined {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    let isLatest = true;
    load().then((loaded) => isLatest && setResult(loaded));
    return () => {
      isLatest = false;
    };
  }, inputs);
  return result;
}

/** Imports a module once `isWanted` is true, and gives it from then on. */
export function useModule<Module>(load: () => Promise<Module>, isWanted: boolean): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => void (isWanted && load().then(setModule)), [isWanted]);
  return module;
}

/** Makes the browser ask before closing the tab while `isOn` is true. */
export function useLeaveGuard(isOn: boolean): void {
  // A plain effect would leave the guard up for a moment after the form has gone.
  useLayoutEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (isOn) addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isOn]);
}
