import browser, { type Tabs } from 'webextension-polyfill';
import { CodedError, faultOf } from '../i18n/errors.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';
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
/** From the start of the job, since tabs load side by side. */
const LOADING_SECONDS = 20;
const LOADING_CHECK_INTERVAL = 200;

export async function saveTabs(tabIds: number[], user: User): Promise<Report> {
  if (!(await user.ask(ALL_SITES, phrase('tabsReason')))) return { summary: phrase('tabsRefused') };
  const deadline = performance.now() + LOADING_SECONDS * 1000;
  // They are named now, since a tab that is closed later has no name.
  const tabs = await Promise.all(tabIds.map(async (id) => ({ id, subject: nameOf(await findTab(id)) })));
  const attempts = await mapWithProgress(tabs, TABS_AT_ONCE, user, ({ id, subject }) =>
    captureTab(id, deadline).catch((error: unknown) => ({ subject, reason: faultOf(error) })),
  );

  const captures = attempts.filter((attempt) => 'content' in attempt);
  const problems = { title: phrase('tabsProblems'), items: attempts.filter((attempt) => 'reason' in attempt) };
  if (captures.length === 0) return { summary: phrase('tabsNone'), problems };
  return save(downloadTabs(problems), taskOutlet(user), ...captures);
}

function findTab(id: number): Promise<Tabs.Tab | undefined> {
  return browser.tabs.get(id).catch(() => undefined);
}

/** The browser withholds the titles and addresses of its own pages. */
function nameOf(tab: Tabs.Tab | undefined): string | Phrase {
  return tab ? tab.title || tab.url || phrase('tabUnnamed', tab.index + 1) : phrase('tabClosed');
}

async function captureTab(id: number, deadline: number): Promise<Capture> {
  const tab = await findTab(id);
  if (!tab) throw new CodedError('errorPageGone');
  if (tab.discarded) throw new CodedError('tabAsleep');
  const isLoading = tab.status === 'loading';
  if (isLoading && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, LOADING_CHECK_INTERVAL));
    return captureTab(id, deadline);
  }
  const capturing = linkToPage(tab).then((link) =>
    withLink(link, (page) => captureUnseen(page, tab, { part: 'page' })),
  );
  const capture = await withinSeconds(SECONDS_PER_TAB, capturing, phrase('tabSilent', SECONDS_PER_TAB));
  return isLoading
    ? { ...capture, warnings: [...capture.warnings, phrase('stillLoading', capture.meta.title)] }
    : capture;
}
