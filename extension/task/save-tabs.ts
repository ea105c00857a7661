import browser, { type Tabs } from 'webextension-polyfill';
import { CodedError, faultOf } from '../i18n/errors.ts';
import { phrase } from '../i18n/phrase.ts';
import type { Capture } from '../messaging/page-api.ts';
import { linkToPage, withLink } from '../messaging/page-link.ts';
import { captureUnseen } from '../save/capture.ts';
import { downloadTabs } from '../save/destinations/download-tabs.ts';
import { taskOutlet } from '../save/outlets.ts';
import { ALL_SITES } from '../save/permissions.ts';
import { mapWithProgress, type User, withinSeconds } from '../save/progress.ts';
import { save } from '../save/save.ts';
import type { Report } from './job.ts';

const TABS_AT_ONCE = 3;
const SECONDS_PER_TAB = 30;

export async function saveTabs(tabIds: number[], user: User): Promise<Report> {
  if (!(await user.ask(ALL_SITES, phrase('tabsReason')))) return { summary: phrase('tabsRefused') };
  const attempts = await mapWithProgress(tabIds, TABS_AT_ONCE, user, async (tabId) => {
    const tab = await browser.tabs.get(tabId).catch(() => undefined);
    // The browser withholds the titles of its own pages.
    const subject = tab?.title || phrase('tabNumber', (tab?.index ?? tabIds.indexOf(tabId)) + 1);
    return captureTab(tab).catch((error: unknown) => ({ subject, reason: faultOf(error) }));
  });

  const captures = attempts.filter((attempt) => 'content' in attempt);
  const problems = { title: phrase('tabsProblems'), items: attempts.filter((attempt) => 'reason' in attempt) };
  if (captures.length === 0) return { summary: phrase('tabsNone'), problems };
  return save(downloadTabs(problems), taskOutlet(user), ...captures);
}

async function captureTab(tab: Tabs.Tab | undefined): Promise<Capture> {
  if (!tab) throw new CodedError('errorPageGone');
  if (tab.discarded) throw new CodedError('tabAsleep');
  const capturing = linkToPage(tab).then((link) => withLink(link, (page) => captureUnseen(page, tab)));
  return withinSeconds(SECONDS_PER_TAB, capturing, phrase('tabSilent', SECONDS_PER_TAB));
}
