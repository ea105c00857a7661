import browser, { type Tabs } from 'webextension-polyfill';
import { distinctName } from '../../src/note/file-name.ts';
import type { Note } from '../../src/note/note.ts';
import { describeError } from '../i18n/errors.ts';
import { t } from '../i18n/translate.ts';
import { reportSave } from '../messaging/background-api.ts';
import { captureUnseen, withPage } from '../save/capture.ts';
import { composeNote } from '../save/compose.ts';
import { ALL_SITES } from '../save/permissions.ts';
import { mapWithProgress, type Problem, type Result, type User, withinSeconds } from './job.ts';
import { zip } from './zip.ts';

const TABS_AT_ONCE = 3;
const SECONDS_PER_TAB = 30;

type Clipped = Note & { warning: string };

export async function clipTabs(tabIds: number[], user: User): Promise<Result> {
  if (!(await user.ask(ALL_SITES, t('tabsReason')))) return { summary: t('tabsRefused'), problems: [] };
  const outcomes = await mapWithProgress(tabIds, TABS_AT_ONCE, user, async (tabId): Promise<Clipped | Problem> => {
    const tab = await browser.tabs.get(tabId).catch(() => undefined);
    // The browser withholds the titles of its own pages.
    const subject = tab?.title || t('tabNumber', (tab?.index ?? tabIds.indexOf(tabId)) + 1);
    return clipTab(tab).catch((error) => ({ subject, reason: describeError(error) }));
  });

  const notes = outcomes.filter((outcome) => 'note' in outcome);
  const taken = new Set<string>();
  const files = notes.map(({ fileName, note }): [string, string] => [distinctName(fileName, taken), note]);
  // Swedish writes a date as YYYY-MM-DD.
  const name = `Pith ${new Date().toLocaleDateString('sv')}.zip`;
  return {
    summary: notes.length > 0 ? t('tabsSaved', notes.length, tabIds.length, name) : t('tabsNone'),
    file: notes.length > 0 ? { name, content: zip(files) } : undefined,
    problemsTitle: t('tabsProblems'),
    problems: outcomes.filter((outcome) => 'reason' in outcome),
    warnings: notes.map(({ templateError, warning }) => (templateError ? t('templateFailed', templateError) : warning)),
  };
}

async function clipTab(tab: Tabs.Tab | undefined): Promise<Clipped> {
  if (!tab) throw new Error(t('errorPageGone'));
  if (tab.discarded) throw new Error(t('tabAsleep'));
  const capturing = withPage(tab, (page) => captureUnseen(page, tab));
  const capture = await withinSeconds(SECONDS_PER_TAB, capturing, t('tabSilent', SECONDS_PER_TAB));
  const warning = await reportSave(capture, tab.incognito);
  return { ...(await composeNote(capture)), warning };
}
