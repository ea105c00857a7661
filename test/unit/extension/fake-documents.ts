import { beforeEach, vi } from 'vitest';

// Stands in for `own-document.ts` and `page-link.ts`.
export const ownDocument = {
  download: vi.fn(),
  copy: vi.fn(),
  hold() {},
  toPlainText: async (note) => `plain ${note}`,
};
/** Gets the tab's id before the method and its arguments. */
export const callPage = vi.fn();

beforeEach(() => {
  for (const mock of [ownDocument.download, ownDocument.copy, callPage]) mock.mockReset();
});

export const callOwnDocument = async (method, ...args) => ownDocument[method](...args);
export const returnToPage = (tabId) => ({ call: (...args) => callPage(tabId, ...args) });
export const withLink = (link, work) => work(link);
