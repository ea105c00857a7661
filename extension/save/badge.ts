import browser from 'webextension-polyfill';
import type { SaveStatus } from '../messaging/save-result.ts';
import { describeStatus } from './report.ts';

const BADGES = {
  busy: { text: '…', color: '#5d6763', seconds: 0 },
  done: { text: '✓', color: '#0b7a57', seconds: 3 },
  'handed-over': { text: '→', color: '#5d6763', seconds: 3 },
  failed: { text: '!', color: '#cf3a30', seconds: 15 },
};

const timers = new Map<number, ReturnType<typeof setTimeout>>();

/** Reports an action that ran without the popup. `message` becomes the tooltip of the toolbar button. */
export async function showBadge(tabId: number, state: keyof typeof BADGES, message = ''): Promise<void> {
  const { text, color, seconds } = BADGES[state];
  clearTimeout(timers.get(tabId));
  timers.delete(tabId);
  if (seconds > 0) timers.set(tabId, setTimeout(clearBadge, seconds * 1000, tabId));
  // The tab may have been closed meanwhile.
  await Promise.allSettled([
    browser.action.setBadgeBackgroundColor({ tabId, color }),
    browser.action.setBadgeTextColor({ tabId, color: '#fff' }),
    browser.action.setTitle({ tabId, title: message || (await browser.action.getTitle({})) }),
    browser.action.setBadgeText({ tabId, text }),
  ]);
}

export function showStatus(tabId: number, status: SaveStatus): Promise<void> {
  if ('error' in status) return showBadge(tabId, 'failed', describeStatus(status));
  // A tab has taken over, or the user knows that nothing was saved.
  if (!('result' in status)) return clearBadge(tabId);
  const { outcome, warnings, problems = [] } = status.result;
  const state = outcome === 'handed-over' ? outcome : 'done';
  return showBadge(tabId, warnings.length + problems.length > 0 ? 'failed' : state, describeStatus(status));
}

async function clearBadge(tabId: number): Promise<void> {
  timers.delete(tabId);
  await Promise.allSettled([
    browser.action.setTitle({ tabId, title: await browser.action.getTitle({}) }),
    browser.action.setBadgeText({ tabId, text: '' }),
  ]);
}
