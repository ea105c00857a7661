import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';

/** Follows storage, which the popup and other tabs change too. Gives nothing until `read` has first answered. */
export function useFromStorage<T>(read: () => Promise<T>): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    const refresh = (): Promise<void> => read().then(setValue);
    refresh();
    browser.storage.onChanged.addListener(refresh);
    return () => browser.storage.onChanged.removeListener(refresh);
  }, []);
  return value;
}
