import type { Phrase } from '../i18n/phrase.ts';

/** As much as Pith knows of where a note went. */
export type SaveOutcome =
  /** The browser said that it is on the clipboard. */
  | 'copied'
  /** The destination said that it has kept it. */
  | 'stored'
  /** The browser was asked to download it or pass it to another app, and does not say what came of that. */
  | 'handed-over';

/** What was left out of a save, and why. */
export interface Problems {
  title: Phrase;
  items: { subject: string | Phrase; reason: Phrase }[];
}

/** What came of a save that did not fail. One that fails throws. */
export interface SaveResult {
  outcome: SaveOutcome;
  /** The outcome as a sentence. */
  summary: Phrase;
  problems?: Problems;
  /** What went wrong on the way without costing the note. Each is here once. */
  warnings: Phrase[];
}
