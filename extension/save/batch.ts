// Saves many tabs at once.

import type { Tabs } from 'webextension-polyfill';
import { pause } from '../../src/shared/pause.ts';
import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { SaveStatus, TabCapture } from '../messaging/save-result.ts';
import { captureTab } from './capture.ts';
import { type Delivery, deliver } from './deliver.ts';
import { ALL_SITES } from './permissions.ts';
import { mapWithProgress, withinSeconds } from './progress.ts';
import { findTab, tabOrThrow } from './tabs.ts';

const TABS_AT_ONCE = 3;
const SECONDS_PER_TAB = 30;
/** The wait for loading tabs counts from the start of the task, since tabs load in parallel. */
const LOADING_SECONDS = 20;
const POLL_MS = 200;

/** `tags` are added to each tab's own. */
export async function saveBatch(tabIds: number[], tags: string, delivery: Delivery): Promise<SaveStatus> {
  const { user } = delivery;
  if (!(await user.ask(ALL_SITES, uiMessage('tabsReason')))) return { error: uiMessage('tabsRefused') };
  const deadline = performance.now() + LOADING_SECONDS * 1000;
  // The tabs' names are read now, since a tab may be closed before its turn.
  const tabs = await Promise.all(tabIds.map(async (id) => ({ id, subject: nameOf(await findTab(id)) })));
  const results = await mapWithProgress(tabs, TABS_AT_ONCE, user, ({ id, subject }) =>
    captureLoaded(id, delivery, deadline).catch((error: unknown) => ({ subject, reason: uiMessageOf(error) })),
  );

  const captures = results
    .filter((result) => 'document' in result)
    .map(({ draft, ...capture }) => ({ ...capture, draft: { ...draft, tags: `${draft.tags ?? ''},${tags}` } }));
  const items = results.filter((result) => 'reason' in result);
  const unread = items.length > 0 ? [{ title: uiMessage('tabsProblems'), items }] : [];
  user.throwIfCancelled();
  if (captures.length === 0) return { error: uiMessage('tabsNone'), problems: unread };
  const { summary, count, problems = [], ...rest } = await deliver(captures, delivery);
  const included = tabCount(count, tabIds.length);
  return {
    result: { ...rest, summary: uiMessage('twoSentences', summary, included), problems: [...unread, ...problems] },
  };
}

export function tabCount(saved: number, wanted: number): UiMessage {
  if (saved < wanted) return uiMessage('tabsIncludedSome', saved, wanted);
  return uiMessage(saved === 1 ? 'tabsIncludedOne' : 'tabsIncluded', saved);
}

/** The browser withholds the titles and addresses of its own pages. */
function nameOf(tab: Tabs.Tab | undefined): string | UiMessage {
  return tab ? tab.title || tab.url || uiMessage('tabUnnamed', tab.index + 1) : uiMessage('tabClosed');
}

async function captureLoaded(id: number, delivery: Delivery, deadline: number): Promise<TabCapture> {
  delivery.user.throwIfCancelled();
  const tab = await tabOrThrow(id);
  if (tab.discarded) throw new CodedError('tabAsleep');
  const isLoading = tab.status === 'loading';
  if (isLoading && performance.now() < deadline) {
    await pause(POLL_MS);
    return captureLoaded(id, delivery, deadline);
  }
  const capturing = captureTab(tab, { part: 'page', skipsRest: true, isLinked: true }, delivery.target);
  const { capture } = await withinSeconds(SECONDS_PER_TAB, capturing, uiMessage('tabTimedOut', SECONDS_PER_TAB));
  if (capture.errorStatus) throw new CodedError('tabErrorPage', String(capture.errorStatus));
  const { title } = capture.meta;
  // The report is about many pages, so each warning names its own.
  const named = capture.warnings.map((each) =>
    each.code === 'stillLoading' ? each : uiMessage('aboutPage', title, each),
  );
  return { ...capture, warnings: isLoading ? [...named, uiMessage('stillLoading', title)] : named };
}
