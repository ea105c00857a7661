import browser, { type Tabs } from 'webextension-polyfill';
import { distinctName } from '../../src/note/file-name.ts';
import { CodedError, faultOf } from '../i18n/errors.ts';
import { phrase } from '../i18n/phrase.ts';
import { t } from '../i18n/translate.ts';
import { reportSave } from '../messaging/background-api.ts';
import { captureUnseen, withPage } from '../save/capture.ts';
import { type ComposedNote, composeNote } from '../save/compose.ts';
import { ALL_SITES } from '../save/permissions.ts';
import { mapWithProgress, type Problem, type Result, type User, withinSeconds } from './job.ts';
import { zip } from './zip.ts';

const TABS_AT_ONCE = 3;
const SECONDS_PER_TAB = 30;

export async function clipTabs(tabIds: number[], user: User): Promise<Result> {
  if (!(await user.ask(ALL_SITES, phrase('tabsReason')))) return { summary: t('tabsRefused'), problems: [] };
  const outcomes = await mapWithProgress(tabIds, TABS_AT_ONCE, user, async (tabId): Promise<ComposedNote | Problem> => {
    const tab = await browser.tabs.get(tabId).catch(() => undefined);
    // The browser withholds the titles of its own pages.
    const subject = tab?.title || t('tabNumber', (tab?.index ?? tabIds.indexOf(tabId)) + 1);
    return clipTab(tab).catch((error) => ({ subject, reason: faultOf(error) }));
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
    warnings: notes.flatMap(({ warnings }) => warnings),
  };
}

async function clipTab(tab: Tabs.Tab | undefined): Promise<ComposedNote> {
  if (!tab) throw new CodedError('errorPageGone');
  if (tab.discarded) throw new CodedError('tabAsleep');
  const capturing = withPage(tab, (page) => captureUnseen(page, tab));
  const capture = await withinSeconds(SECONDS_PER_TAB, capturing, phrase('tabSilent', SECONDS_PER_TAB));
  const storageWarnings = await reportSave(capture, tab.incognito);
  const note = await composeNote(capture);
  return { ...note, warnings: [...note.warnings, ...storageWarnings] };
}
