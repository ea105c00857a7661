import type { Answers } from '../page/answers.ts';
import type { Note, NoteTemplate } from '../template.ts';
import type { NoteInput } from '../variables.ts';

/** One run of a template of Obsidian Web Clipper's. It is plain data, so it can go to another thread. */
export interface ObsidianJob {
  template: NoteTemplate;
  input: Omit<NoteInput, 'answers' | 'clipped'>;
  clipped: number;
  known: Answers;
}

/** A part that is broken is absent. */
export interface ObsidianOutcome extends Partial<Note> {
  /** The questions to the page that `known` did not answer. */
  open: string[];
}

/** What a template asks for and Pith cannot give. Its place is left empty. */
export interface Lack {
  kind: 'prompt' | 'variable' | 'filter' | 'syntax';
  subject: string;
}
