import { useEffect, useState } from 'preact/hooks';
import browser, { type Events } from 'webextension-polyfill';

const SOURCES = {
  storage: (): Events.Event<() => void>[] => [browser.storage.onChanged],
  permissions: (): Events.Event<() => void>[] => [browser.permissions.onAdded, browser.permissions.onRemoved],
};

/** Follows what the popup and other tabs change too. Gives nothing until `read` has first answered. */
export function useFollowed<T>(read: () => Promise<T>, ...sources: (keyof typeof SOURCES)[]): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    const refresh = (): Promise<void> => read().then(setValue);
    const events = sources.flatMap((source) => SOURCES[source]());
    refresh();
    for (const event of events) event.addListener(refresh);
    return () => {
      for (const event of events) event.removeListener(refresh);
    };
  }, []);
  return value;
}
