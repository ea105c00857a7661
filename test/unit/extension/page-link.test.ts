import { afterEach, expect, test, vi } from 'vitest';
import { linkToPage, returnToPage } from '../../../extension/messaging/page-link.ts';
import { scriptPath } from '../../../extension/messaging/scripts.ts';

const { executeScript, connect } = vi.hoisted(() => ({ executeScript: vi.fn(), connect: vi.fn() }));
vi.mock('webextension-polyfill', () => ({
  default: {
    runtime: {},
    extension: { isAllowedFileSchemeAccess: async () => false },
    scripting: { executeScript },
    tabs: { connect },
  },
}));

const NO_ACCESS = new Error(
  'Cannot access contents of the page. Extension manifest must request permission to access the respective host.',
);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  executeScript.mockReset();
});

/** A tab whose port is answered only once the script has been injected. */
function fakeTab() {
  const tab = { injected: [], isDisconnected: false };
  executeScript.mockImplementation(async ({ func, files = [] }) => {
    tab.injected.push(...files);
    return [{ result: func?.() }];
  });
  connect.mockImplementation(() => {
    const isHeard = tab.injected.length > 0;
    let reply = vi.fn();
    return {
      onMessage: { addListener: (listener) => (reply = listener) },
      onDisconnect: { addListener: (listener) => isHeard || setTimeout(listener) },
      postMessage: ({ id }) => isHeard && setTimeout(reply, 0, { id, reply: { result: true } }),
      disconnect: () => (tab.isDisconnected = true),
    };
  });
  return tab;
}

test('a page that learns of its grant only after the script has come is still clipped', async () => {
  const tab = fakeTab();
  executeScript.mockRejectedValueOnce(NO_ACCESS).mockRejectedValueOnce(NO_ACCESS);
  const page = await linkToPage({ id: 1, url: 'https://example.com/tides' });
  expect(await page.call('copy', 'Tides')).toBe(true);
  expect(tab.injected).toEqual([scriptPath('content')]);
});

test('a page that goes on refusing is reported as protected', async () => {
  vi.useFakeTimers();
  executeScript.mockRejectedValue(NO_ACCESS);
  const linking = linkToPage({ id: 1, url: 'https://example.com/tides' });
  await Promise.all([expect(linking).rejects.toThrow('errorProtected'), vi.runAllTimersAsync()]);
});

test.each([
  [undefined, NO_ACCESS, 'errorBlankOrFile'],
  ['https://example.com/tides', new Error('Frame with ID 0 is showing error page'), 'errorNotLoaded'],
])('%s, refused with "%s", is tried only once', async (url, error, key) => {
  executeScript.mockRejectedValue(error);
  await expect(linkToPage({ id: 1, url })).rejects.toThrow(key);
  expect(executeScript).toHaveBeenCalledOnce();
});

test('a save brings the script back to the page that it has left', async () => {
  vi.stubGlobal('pithArticleMemory', new Map());
  const tab = fakeTab();
  expect(await returnToPage(1).call('copy', 'Tides')).toBe(true);
  expect(tab.injected).toEqual([scriptPath('content')]);
});

test('a save puts no script into a page that has taken its place', async () => {
  const tab = fakeTab();
  await expect(returnToPage(1).call('copy', 'Tides')).rejects.toThrow('errorPageGone');
  expect(tab.injected).toEqual([]);
});

test('a save does not turn to a later page that the side panel has read', async () => {
  vi.stubGlobal('pithArticleMemory', new Map());
  const load = Math.round(performance.timeOrigin);
  fakeTab();
  expect(await returnToPage(1, load).call('copy', 'Tides')).toBe(true);
  await expect(returnToPage(1, load - 5000).call('copy', 'Tides')).rejects.toThrow('errorPageGone');
});

test('a tab that is closed to Pith by now counts as gone', async () => {
  fakeTab();
  executeScript.mockRejectedValue(NO_ACCESS);
  await expect(returnToPage(1).call('copy', 'Tides')).rejects.toThrow('errorPageGone');
});

test('a link that is closed at once still gives the script the port that it waits for', async () => {
  vi.stubGlobal('pithArticleMemory', new Map());
  const tab = fakeTab();
  returnToPage(1).close();
  await vi.waitFor(() => expect(tab).toEqual({ injected: [scriptPath('content')], isDisconnected: true }));
});
