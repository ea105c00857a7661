import { titleOf } from '../destinations/labels.ts';
import type { Target } from '../destinations/targets.ts';
import { writerOf } from '../destinations/writers.ts';
import { uiMessageOf } from '../i18n/errors.ts';
import { distinct, type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { Clip } from '../messaging/clip-store.ts';
import type { SaveResult, TabCapture } from '../messaging/save-result.ts';
import { withPromptAnswers } from '../prompts/for-save.ts';
import { clipOf } from './clip-of.ts';
import { runCommit } from './commit.ts';
import { type ComposedNote, composeNote } from './compose.ts';
import { type CountedImages, imageReport } from './images/note-images.ts';
import type { Commit, Journal } from './journal.ts';
import { recordSave } from './record-save.ts';
import { Cancelled, type User, withoutProgress } from './user.ts';
import type { Notes, Prepared } from './writer.ts';

export interface Delivery {
  target: Target;
  user: User;
  journal: Journal;
  isBatch: boolean;
  /** A manual is one clip in the history, which its pages would flood. */
  isManual: boolean;
  /** Whether the save began with no window, as from a shortcut or the bar. */
  isUnwatched: boolean;
  /** Is told of each tab whose note has arrived while others are still to come. */
  onSaved(tabId: number): Promise<void>;
}

export interface Saved extends SaveResult {
  /** The number of notes that were delivered. */
  count: number;
}

interface Delivered extends Required<Pick<Prepared, 'outcome' | 'place' | 'warnings'>> {
  count: number;
  images: CountedImages[];
  summary?: UiMessage;
}

/** Composes, prepares, commits and records notes. It goes on past a note that fails, and throws if none arrives. */
export async function deliver(captures: TabCapture[], delivery: Delivery): Promise<Saved> {
  const { target, user, journal, isBatch, isManual } = delivery;
  const { action, destination } = target;
  const composed = await Promise.all(captures.map((capture) => composeNote(capture, target.name)));
  const asking = { targetName: target.name, user, triesAgain: delivery.isUnwatched };
  // A book has the body alone, so it needs no answers.
  const all = (action.isBook ? composed : await withPromptAnswers(composed, asking)) as Notes;
  const quietUser = all.length > 1 && !action.joins ? withoutProgress(user) : user;
  const prepare = await writerOf(destination).open({ user: quietUser, action, destination, isBatch, notes: all });
  const groups = action.joins ? [all] : all.map((note): Notes => [note]);
  const delivered: Delivered[] = [];
  const failed: { subject: string; error: unknown }[] = [];

  async function deliverGroup(notes: Notes): Promise<void> {
    const prepared = await prepare(notes);
    user.throwIfCancelled();
    const pages = notes.map((note, index) => {
      if (!isManual) return pageOf(note, clipOf(note, prepared, destination), delivery);
      // The first note has the manual's title. The clip leads to the first one that arrives.
      const clip = index === 0 && delivered.length === 0 ? clipOf(all[0], prepared, destination) : undefined;
      return pageOf(note, clip && { ...clip, page: undefined }, delivery);
    });
    const own = notes.flatMap((note) => [...note.capture.warnings, ...note.warnings]);
    const { outcome, place = titleOf(destination), images = [], warnings = [] } = prepared;
    const group = { count: notes.length, outcome, place, images, warnings: [...own, ...warnings] };
    const commit = { destination, fileName: notes[0].fileName, pages, result: resultOf([group]) };
    const { summary, pages: saved } = await runCommit(prepared, commit, journal);
    group.warnings.push(...(await Promise.all(saved.map(recordSave))).flat());
    // The bytes of the images are let go, since a batch may have many notes.
    delivered.push({ ...group, summary, images: images.map(({ names, failures }) => ({ names, failures })) });
  }

  for (const [index, notes] of groups.entries()) {
    if (groups.length > 1) user.showProgress(index, groups.length);
    try {
      await deliverGroup(notes);
      if (index < groups.length - 1) await delivery.onSaved(notes[0].capture.tabId);
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      failed.push({ subject: notes[0].fileName, error });
    }
  }
  if (delivered.length === 0) throw failed[0]?.error;

  const { problems = [], ...result } = resultOf(delivered);
  const items = failed.map(({ subject, error }) => ({ subject, reason: uiMessageOf(error) }));
  const unsaved = items.length > 0 ? [{ title: uiMessage('notesProblems'), items }] : [];
  return {
    ...result,
    problems: [...problems, ...unsaved],
    count: delivered.reduce((sum, { count }) => sum + count, 0),
  };
}

function pageOf(
  { capture, template, input }: ComposedNote,
  clip: Clip | undefined,
  { target, isBatch, isManual }: Delivery,
): Commit['pages'][number] {
  const { tabId, pageUrl, fingerprint, isPrivate } = capture;
  const isUsersChoice =
    !isBatch && !isManual && ![target.name, target.action.name].includes(template?.destination ?? '');
  const page = { tabId, pageUrl, clip, fingerprint, isPrivate, tags: input.tags };
  return isUsersChoice ? { ...page, target: target.name } : page;
}

function resultOf(delivered: Delivered[]): SaveResult {
  const [{ outcome, place, summary }] = delivered as [Delivered];
  const where = (delivered.length === 1 && summary) || uiMessage('notesStored', place);
  const { count, problems } = imageReport(delivered.flatMap(({ images }) => images));
  const warnings = distinct(delivered.flatMap((each) => each.warnings));
  return { outcome, summary: count ? uiMessage('twoSentences', where, count) : where, problems, warnings };
}
