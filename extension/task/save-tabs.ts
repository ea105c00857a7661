import browser, { type Tabs } from 'webextension-polyfill';
import { pause } from '../../src/shared/pause.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { AVAILABLE_DESTINATIONS, type DestinationName, favouritesOf } from '../messaging/destinations.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { requestFromTab } from '../save/capture.ts';
import { pageContext } from '../save/contexts.ts';
import { mapWithProgress, withinSeconds } from '../save/progress.ts';
import { save } from '../save/save.ts';
import { ALL_SITES, type User } from '../save/user.ts';
import { destinationsRecord } from '../storage/history.ts';
import { type Report, reportOn, type TaskRunner } from './runner.ts';

const TABS_AT_ONCE = 3;
const SECONDS_PER_TAB = 30;
/** The wait for loading tabs counts from the start of the task, since tabs load in parallel. */
const LOADING_SECONDS = 20;
const POLL_MS = 200;

/** `tags` are added to each tab's own. */
export function saveTabs(tabIds: number[], tags: string): TaskRunner {
  return (user, picked) => (picked ? reportOn(picked, saveAll(tabIds, tags, picked, user)) : askWhere(tabIds.length));
}

/** Saving many notes at once always asks for the destination first. */
async function askWhere(count: number): Promise<Report> {
  const { main } = favouritesOf((await destinationsRecord.read()).value);
  const likeliest = main === 'copy' ? 'download' : main;
  const summary = uiMessage(count === 1 ? 'tabsWhereOne' : 'tabsWhere', count);
  return { summary, offers: [...new Set([likeliest, ...AVAILABLE_DESTINATIONS])] };
}

async function saveAll(tabIds: number[], tags: string, destination: DestinationName, user: User): Promise<Report> {
  if (!(await user.ask(ALL_SITES, uiMessage('tabsReason')))) return { summary: uiMessage('tabsRefused') };
  const deadline = performance.now() + LOADING_SECONDS * 1000;
  // The tabs' names are read now, since a tab may be closed before its turn.
  const tabs = await Promise.all(tabIds.map(async (id) => ({ id, subject: nameOf(await findTab(id)) })));
  const results = await mapWithProgress(tabs, TABS_AT_ONCE, user, ({ id, subject }) =>
    captureTab(id, destination, deadline).catch((error: unknown) => ({ subject, reason: uiMessageOf(error) })),
  );

  const [first, ...rest] = results
    .filter((result) => 'content' in result)
    .map(({ draft, ...capture }) => ({ ...capture, draft: { ...draft, tags: `${draft.tags ?? ''},${tags}` } }));
  const unread = { title: uiMessage('tabsProblems'), items: results.filter((result) => 'reason' in result) };
  if (!first) return { summary: uiMessage('tabsNone'), problems: [unread] };
  const { summary, count, problems = [], warnings } = await save(destination, pageContext(user), first, ...rest);
  const included = tabCount(count, tabIds.length);
  return { summary: uiMessage('twoSentences', summary, included), problems: [unread, ...problems], warnings };
}

export function tabCount(saved: number, wanted: number): UiMessage {
  if (saved < wanted) return uiMessage('tabsIncludedSome', saved, wanted);
  return uiMessage(saved === 1 ? 'tabsIncludedOne' : 'tabsIncluded', saved);
}

function findTab(id: number): Promise<Tabs.Tab | undefined> {
  return browser.tabs.get(id).catch(() => undefined);
}

/** The browser withholds the titles and addresses of its own pages. */
function nameOf(tab: Tabs.Tab | undefined): string | UiMessage {
  return tab ? tab.title || tab.url || uiMessage('tabUnnamed', tab.index + 1) : uiMessage('tabClosed');
}

async function captureTab(id: number, destination: DestinationName, deadline: number): Promise<TabCapture> {
  const tab = await findTab(id);
  if (!tab) throw new CodedError('errorPageGone');
  if (tab.discarded) throw new CodedError('tabAsleep');
  const isLoading = tab.status === 'loading';
  if (isLoading && performance.now() < deadline) {
    await pause(POLL_MS);
    return captureTab(id, destination, deadline);
  }
  const capturing = requestFromTab(tab, 'page', destination);
  const { capture } = await withinSeconds(SECONDS_PER_TAB, capturing, uiMessage('tabTimedOut', SECONDS_PER_TAB));
  const { title } = capture.meta;
  // The report is about many pages, so each warning names its own.
  const named = capture.warnings.map((each) =>
    each.code === 'stillLoading' ? each : uiMessage('aboutPage', title, each),
  );
  return { ...capture, warnings: isLoading ? [...named, uiMessage('stillLoading', title)] : named };
}
