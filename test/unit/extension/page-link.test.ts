import { afterEach, expect, test, vi } from 'vitest';
import { returnToPage, SCRIPTS } from '../../../extension/messaging/page-link.ts';

const { executeScript, connect } = vi.hoisted(() => ({ executeScript: vi.fn(), connect: vi.fn() }));
vi.mock('webextension-polyfill', () => ({ default: { runtime: {}, scripting: { executeScript }, tabs: { connect } } }));
vi.mock('../../../extension/content/main.ts?iife', () => ({ default: 'content.js' }));
vi.mock('../../../extension/marker/main.ts?iife', () => ({ default: 'marker.js' }));

afterEach(() => vi.unstubAllGlobals());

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

test('a save brings the script back to the page that it has left', async () => {
  vi.stubGlobal('pithArticleMemory', new Map());
  const tab = fakeTab();
  expect(await returnToPage(1).call('copy', 'Tides')).toBe(true);
  expect(tab.injected).toEqual([SCRIPTS.content]);
});

test('a save puts no script into a page that has taken its place', async () => {
  const tab = fakeTab();
  await expect(returnToPage(1).call('copy', 'Tides')).rejects.toThrow('errorPageGone');
  expect(tab.injected).toEqual([]);
});

test('a tab that is closed to Pith by now counts as gone', async () => {
  fakeTab();
  executeScript.mockRejectedValue(new Error('Cannot access contents of the page.'));
  await expect(returnToPage(1).call('copy', 'Tides')).rejects.toThrow('errorPageGone');
});

test('a link that is closed at once still gives the script the port that it waits for', async () => {
  vi.stubGlobal('pithArticleMemory', new Map());
  const tab = fakeTab();
  returnToPage(1).close();
  await vi.waitFor(() => expect(tab).toEqual({ injected: [SCRIPTS.content], isDisconnected: true }));
});
