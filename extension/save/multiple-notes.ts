// Helpers for an action that joins the notes of several tabs.
import { asSection } from '../../src/note/section.ts';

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
