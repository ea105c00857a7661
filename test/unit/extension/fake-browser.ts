import { readFileSync } from 'node:fs';
import { beforeEach, vi } from 'vitest';

/** The contents of `storage.local`, which are cleared before each test. */
export const stored = new Map();
export const session = new Map();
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
  extension: { inIncognitoContext: false },
  tabs: { get: async (id) => ({ id, title: `Page ${id}` }) },
  permissions: { contains: async () => true },
  alarms: { create() {} },
  action: Object.fromEntries(
    ['setBadgeBackgroundColor', 'setBadgeTextColor', 'setBadgeText', 'setTitle', 'getTitle'].map((name) => [
      name,
      vi.fn(),
    ]),
  ),
  storage: {
    session: {
      get: async () => Object.fromEntries(session),
      set: async (records) => Object.entries(records).map(([key, record]) => session.set(key, record)),
      getKeys: async () => [...session.keys()],
      remove: async (keys) => [keys].flat().map((key) => session.delete(key)),
    },
    local: {
      get: async () => Object.fromEntries(stored),
      getKeys: async () => [...stored.keys()],
      set: async (records) => Object.entries(records).map(([key, record]) => stored.set(key, record)),
      remove: async (keys) => keys.map((key) => stored.delete(key)),
    },
  },
};

/** Lets go of every lock, as the browser does when it stops the background. */
export function resetLocks() {
  const queues = {};
  const request = (name, work) => (queues[name] = (queues[name] ?? Promise.resolve()).then(work, work));
  vi.stubGlobal('navigator', { locks: { request } });
}

beforeEach(() => {
  resetLocks();
  stored.clear();
  session.clear();
  locale.name = 'en';
});
