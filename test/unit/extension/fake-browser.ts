import { readFileSync } from 'node:fs';
import { beforeEach, vi } from 'vitest';

/** The contents of `storage.local`, which are cleared before each test. */
export const stored = new Map();
/** The folder of `public/_locales` that messages come from. */
export const locale = { name: 'en' };

function getMessage(key, values = []) {
  const { message } = JSON.parse(readFileSync(`public/_locales/${locale.name}/messages.json`, 'utf8'))[key];
  return message.replace(/\$(\d)/g, (_, place) => values[place - 1]);
}

/** Stands in for `webextension-polyfill`. */
export default {
  i18n: { getMessage },
  runtime: { id: 'pith', getURL: (path) => `chrome-extension://pith/${path}` },
  tabs: { get: async (id) => ({ id, title: `Page ${id}` }) },
  storage: {
    local: {
      get: async () => Object.fromEntries(stored),
      getKeys: async () => [...stored.keys()],
      set: async (records) => Object.entries(records).map(([key, record]) => stored.set(key, record)),
      remove: async (keys) => keys.map((key) => stored.delete(key)),
    },
  },
};

beforeEach(() => {
  let queue = Promise.resolve();
  const request = (_, work) => (queue = queue.then(work, work));
  vi.stubGlobal('navigator', { locks: { request } });
  stored.clear();
  locale.name = 'en';
});
