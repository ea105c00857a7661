import type { Action } from '../destinations/descriptor.ts';
import type { Destination } from '../destinations/destination.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { NoteLocation } from '../messaging/clip-store.ts';
import type { SaveOutcome } from '../messaging/save-result.ts';
import type { ComposedNote } from './compose.ts';
import type { NoteImages } from './images/note-images.ts';
import type { User } from './user.ts';

export type Notes = [ComposedNote, ...ComposedNote[]];

export interface SaveContext<Settings = unknown> {
  user: User;
  action: Action<Settings>;
  destination: Destination<Settings>;
  /** True if the user asked for several tabs or a set of notes, however many of them could be read. */
  isBatch: boolean;
  /** All the notes of the save, so that each can link to the others. With none, `open` only checks the destination. */
  notes: ComposedNote[];
}

/** The part of a destination that runs in the background. `Trace` is plain data about a commit that is under way. */
export interface Writer<Settings = unknown, Trace = unknown> {
  /** Throws if nothing can be saved there. The result is called for each note, or for all if the action joins them. */
  open(context: SaveContext<Settings>): Promise<Prepare<Trace>>;
  /** Runs after a commit has failed or was cut off. Resolves to true if the note is whole, and otherwise undoes it. */
  settle?(destination: Destination<Settings>, trace: Trace): Promise<boolean>;
}

/** Does the slow work and asks the questions, but writes nothing. */
export type Prepare<Trace = unknown> = (notes: Notes) => Promise<Prepared<Trace>>;

export interface Prepared<Trace = unknown> {
  outcome: SaveOutcome;
  /** The name of the place, for a summary that cannot name the note. */
  place?: string | UiMessage;
  /** Where the note will be, if that is known before the commit. */
  location?: NoteLocation;
  images?: NoteImages[];
  warnings?: UiMessage[];
  /** Writes the note, and resolves to a sentence that says so. Before each write it logs what `settle` would need. */
  commit(log: Log<Trace>): Promise<UiMessage>;
}

/** A writer that finds the note's place only while it commits gives that `location` with the trace. */
export type Log<Trace> = (trace: Trace, location?: NoteLocation) => Promise<void>;

/** Thrown by a commit that needs an answer after all. It is undone, and runs again once `ask` has resolved. */
export class LateQuestion extends Error {
  readonly ask: () => Promise<unknown>;

  constructor(ask: () => Promise<unknown>) {
    super();
    this.ask = ask;
  }
}
