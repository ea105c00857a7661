import type { Phrase } from '../i18n/phrase.ts';
import type { DestinationName } from './destinations.ts';
import type { Capture } from './page-api.ts';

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
  problems?: Problems[];
  /** What went wrong on the way without costing the note. Each is here once. */
  warnings: Phrase[];
}

/** Each is the label of its button too. */
export type Answer = 'keepBoth' | 'replace' | 'useClipboard' | 'alwaysUseClipboard';

/** What only the user can decide. */
export interface Question {
  text: Phrase;
  answers: Answer[];
  /** Destinations that would spare the question. */
  instead?: DestinationName[];
}

/** The template that a page's address or data calls for. */
export interface Fit {
  /** Empty for the built-in template. */
  id: string;
  /** Of the expressions that were given up. */
  warnings: Phrase[];
}

/** A capture, with the tab that can still be asked for its images and its data. */
export interface TabCapture extends Capture {
  tabId: number;
  /** Where it has been worked out already. */
  fit?: Fit;
  /** What the page has told a template. It travels along, so that a second try needs no page. */
  known?: Record<string, unknown>;
}

/** One page to be saved. It is plain data, so a save that cannot go on in one context can start again in another. */
export interface SaveOrder {
  destination: DestinationName;
  capture: TabCapture;
  /** From an earlier attempt. It holds for that very question only. */
  given?: { to: Phrase; answer: Answer };
}

/** How far a save got. One that has `moved` goes on in a tab of its own. */
export type Attempt = { result: SaveResult } | { question: Question } | { fault: Phrase } | { moved: true };
