// How a destination that thinks of one note takes those of several tabs.
import { asSection } from '../../src/note/section.ts';
import { faultOf } from '../i18n/errors.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';
import type { ComposedNote } from './compose.ts';
import type { Delivery, Notes } from './destination.ts';
import { imageReport, type NoteImages } from './images/note-images.ts';
import { mapWithProgress } from './progress.ts';
import type { User } from './user.ts';

/** What to append to a note that may hold other clips. */
export function asSections(notes: string[]): string {
  return notes.map((note) => asSection(note, crypto.randomUUID().slice(0, 6))).join('\n');
}

export function asOneNote(notes: string[]): string {
  return notes.length > 1 ? asSections(notes) : notes.join('');
}

/** Of a zip or a note that holds several. */
export function nameForSeveral(): string {
  // Swedish writes a date as YYYY-MM-DD.
  return `Pith ${new Date().toLocaleDateString('sv')}`;
}

/** The progress of several notes is counted in notes, and that of one in its images. */
export function eachNote<Output>(
  user: User,
  notes: Notes,
  work: (note: ComposedNote, user: User) => Promise<Output>,
): Promise<Output[]> {
  if (notes.length === 1) return Promise.all([work(notes[0], user)]);
  return mapWithProgress(notes, 1, user, (note) => work(note, { ...user, showProgress(): void {} }));
}

export interface Stored {
  /** Where it is, as a sentence. */
  summary: Phrase;
  images: NoteImages;
}

/** Stores the notes in turn, in what `place` names. One that fails costs no other. */
export async function storeEach(
  user: User,
  notes: Notes,
  place: string | Phrase,
  store: (note: ComposedNote, user: User) => Promise<Stored>,
): Promise<Delivery> {
  const errors = new Map<ComposedNote, unknown>();
  const attempts = await eachNote(user, notes, (note, itsUser) =>
    store(note, itsUser).catch((error: unknown) => void errors.set(note, error)),
  );
  const stored = attempts.filter((attempt) => attempt !== undefined);
  const [first] = stored;
  if (!first) throw errors.get(notes[0]);
  const summary = notes.length === 1 ? first.summary : phrase('notesStored', place);
  const { count, problems } = imageReport(stored.map(({ images }) => images));
  return {
    outcome: 'stored',
    summary: count ? phrase('twoSentences', summary, count) : summary,
    problems,
    failed: new Map(Array.from(errors, ([note, error]) => [note, faultOf(error)])),
  };
}
