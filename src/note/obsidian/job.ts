import type { Answers } from '../page/answers.ts';
import type { Note, NoteTemplate } from '../template.ts';
import type { NoteInput } from '../variables.ts';

/** One run of an Obsidian Web Clipper template. It is plain data, so it can go to another thread. */
export interface ObsidianJob {
  template: NoteTemplate;
  input: Omit<NoteInput, 'answers' | 'clipped'>;
  clipped: number;
  known: Answers;
}

/** A part of the note is absent if its template is broken. */
export interface ObsidianOutcome extends Partial<Note> {
  /** The queries to the page that `known` did not answer. */
  open: string[];
}

/** A `{{ }}` that Pith does not support, and leaves empty. */
export interface UnsupportedPart {
  kind: 'variable' | 'filter' | 'syntax';
  subject: string;
}
