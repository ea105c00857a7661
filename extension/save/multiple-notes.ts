// Helpers that let a destination save the notes of several tabs.
import { asSection } from '../../src/note/section.ts';
import { uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { ComposedNote } from './compose.ts';
import type { Delivery, Notes } from './destination.ts';
import { imageReport, type NoteImages } from './images/note-images.ts';
import { mapWithProgress } from './progress.ts';
import type { User } from './user.ts';

/** Formats notes as sections, for a file that may hold other clips. */
export function asSections(notes: string[]): string {
  return notes.map((note) => asSection(note, crypto.randomUUID().slice(0, 6))).join('\n');
}

export function asOneNote(notes: string[]): string {
  return notes.length > 1 ? asSections(notes) : notes.join('');
}

/** Names a zip or a note that holds several notes. */
export function nameForSeveral(): string {
  // Swedish writes a date as YYYY-MM-DD.
  return `Pith ${new Date().toLocaleDateString('sv')}`;
}

/** Runs `work` on each note. Progress is counted in notes, or in images if there is only one note. */
export function eachNote<Output>(
  user: User,
  notes: Notes,
  work: (note: ComposedNote, user: User) => Promise<Output>,
): Promise<Output[]> {
  if (notes.length === 1) return Promise.all([work(notes[0], user)]);
  return mapWithProgress(notes, 1, user, (note) => work(note, { ...user, showProgress(): void {} }));
}

export interface StoredNote {
  /** A sentence that says where the note was stored. */
  summary: UiMessage;
  images: NoteImages;
}

/** Stores the notes one by one, and continues past a failure. `place` names the destination in the summary. */
export async function storeEach(
  user: User,
  notes: Notes,
  place: string | UiMessage,
  store: (note: ComposedNote, user: User) => Promise<StoredNote>,
): Promise<Delivery> {
  const errors = new Map<ComposedNote, unknown>();
  const results = await eachNote(user, notes, (note, noteUser) =>
    store(note, noteUser).catch((error: unknown) => void errors.set(note, error)),
  );
  const stored = results.filter((result) => result !== undefined);
  const [first] = stored;
  if (!first) throw errors.get(notes[0]);
  const summary = notes.length === 1 ? first.summary : uiMessage('notesStored', place);
  const { count, problems } = imageReport(stored.map(({ images }) => images));
  return {
    outcome: 'stored',
    summary: count ? uiMessage('twoSentences', summary, count) : summary,
    problems,
    failed: new Map(Array.from(errors, ([note, error]) => [note, uiMessageOf(error)])),
  };
}
