import browser, { type Tabs } from 'webextension-polyfill';
import { CodedError, faultOf } from '../i18n/errors.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';
import { type DestinationName, OFFERED } from '../messaging/destinations.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { orderUnseen } from '../save/capture.ts';
import { favouritesOf } from '../save/main-destination.ts';
import { pageOutlet } from '../save/outlets.ts';
import { ALL_SITES } from '../save/permissions.ts';
import { mapWithProgress, pause, withinSeconds } from '../save/progress.ts';
import { save } from '../save/save.ts';
import type { User } from '../save/user.ts';
import { destinationsRecord } from '../storage/recent.ts';
import { type Job, type Report, reportOn } from './job.ts';

const TABS_AT_ONCE = 3;
const SECONDS_PER_TAB = 30;
/** From the start of the job, since tabs load side by side. */
const LOADING_SECONDS = 20;
const LOADING_CHECK_INTERVAL = 200;

/** `tags` join those that a tab has of its own. */
export function saveTabs(tabIds: number[], tags: string): Job {
  return (user, picked) => (picked ? reportOn(picked, saveAll(tabIds, tags, picked, user)) : askWhere(tabIds.length));
}

/** So many notes do not go into the user's own without a word. */
async function askWhere(count: number): Promise<Report> {
  const { main } = favouritesOf((await destinationsRecord.read()).value, undefined);
  const likeliest = main === 'copy' ? 'download' : main;
  return { summary: phrase('tabsWhere', count), offers: [...new Set([likeliest, ...OFFERED])] };
}

async function saveAll(tabIds: number[], tags: string, destination: DestinationName, user: User): Promise<Report> {
  if (!(await user.ask(ALL_SITES, phrase('tabsReason')))) return { summary: phrase('tabsRefused') };
  const deadline = performance.now() + LOADING_SECONDS * 1000;
  // They are named now, since a tab that is closed later has no name.
  const tabs = await Promise.all(tabIds.map(async (id) => ({ id, subject: nameOf(await findTab(id)) })));
  const attempts = await mapWithProgress(tabs, TABS_AT_ONCE, user, ({ id, subject }) =>
    captureTab(id, destination, deadline).catch((error: unknown) => ({ subject, reason: faultOf(error) })),
  );

  const [first, ...rest] = attempts
    .filter((attempt) => 'content' in attempt)
    .map(({ draft, ...capture }) => ({ ...capture, draft: { ...draft, tags: `${draft.tags ?? ''},${tags}` } }));
  const unread = { title: phrase('tabsProblems'), items: attempts.filter((attempt) => 'reason' in attempt) };
  if (!first) return { summary: phrase('tabsNone'), problems: [unread] };
  const { summary, count, problems = [], warnings } = await save(destination, pageOutlet(user), first, ...rest);
  return {
    summary: phrase('twoSentences', summary, phrase('tabsSaved', count, tabIds.length)),
    problems: [unread, ...problems],
    warnings,
  };
}

function findTab(id: number): Promise<Tabs.Tab | undefined> {
  return browser.tabs.get(id).catch(() => undefined);
}

/** The browser withholds the titles and addresses of its own pages. */
function nameOf(tab: Tabs.Tab | undefined): string | Phrase {
  return tab ? tab.title || tab.url || phrase('tabUnnamed', tab.index + 1) : phrase('tabClosed');
}

async function captureTab(id: number, destination: DestinationName, deadline: number): Promise<TabCapture> {
  const tab = await findTab(id);
  if (!tab) throw new CodedError('errorPageGone');
  if (tab.discarded) throw new CodedError('tabAsleep');
  const isLoading = tab.status === 'loading';
  if (isLoading && performance.now() < deadline) {
    await pause(LOADING_CHECK_INTERVAL);
    return captureTab(id, destination, deadline);
  }
  const reading = orderUnseen(tab, 'page', destination);
  const { capture } = await withinSeconds(SECONDS_PER_TAB, reading, phrase('tabSilent', SECONDS_PER_TAB));
  return isLoading
    ? { ...capture, warnings: [...capture.warnings, phrase('stillLoading', capture.meta.title)] }
    : capture;
}
