import { useEffect, useState } from 'preact/hooks';
import browser, { type Events } from 'webextension-polyfill';

type Source = Pick<Events.Event<() => void>, 'addListener' | 'removeListener'>;

const FOCUS: Source = {
  addListener: (listener) => addEventListener('focus', listener),
  removeListener: (listener) => removeEventListener('focus', listener),
};

const SOURCES = {
  storage: (): Source[] => [browser.storage.onChanged],
  permissions: (): Source[] => [browser.permissions.onAdded, browser.permissions.onRemoved],
  // The window's focus covers changes that fire no event, such as the browser's shortcuts.
  focus: (): Source[] => [FOCUS],
  // Older versions of Chrome lack this event.
  pinning: (): Source[] => [browser.action.onUserSettingsChanged].filter(Boolean),
};

/** Returns the result of `read`, which runs again whenever a source fires. It is undefined until the first result. */
export function useLive<T>(read: () => Promise<T>, ...sources: (keyof typeof SOURCES)[]): T | undefined {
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
