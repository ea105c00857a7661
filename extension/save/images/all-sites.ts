// Holds the permission for all sites only while it is needed.
import browser from 'webextension-polyfill';
import type { UiMessage } from '../../i18n/ui-message.ts';
import { ALL_SITES } from '../permissions.ts';
import type { User } from '../user.ts';

/** This key is set in session storage, so that a background that was stopped still gives the permission up. */
const BORROWED = 'borrowsAllSites';

/** Resolves to false, and does nothing, if the user refuses. */
export async function withAllSites(user: User, reason: UiMessage, work: () => Promise<void>): Promise<boolean> {
  if (!(await browser.permissions.contains(ALL_SITES))) await browser.storage.session.set({ [BORROWED]: true });
  try {
    const isGranted = await user.ask(ALL_SITES, reason);
    if (isGranted) await work();
    return isGranted;
  } finally {
    await returnAllSites();
  }
}

export async function returnAllSites(): Promise<void> {
  if (!(await browser.storage.session.get(BORROWED))[BORROWED]) return;
  if (await browser.permissions.contains(ALL_SITES)) await browser.permissions.remove(ALL_SITES);
  await browser.storage.session.remove(BORROWED);
}
