import type { UiMessage } from '../i18n/ui-message.ts';
import type { DestinationName } from './destinations.ts';
import type { Capture } from './page-api.ts';

/** The most that Pith knows about where a note went. */
export type SaveOutcome =
  /** The browser confirmed that the note is on the clipboard. */
  | 'copied'
  /** The destination confirmed that it stored the note. */
  | 'stored'
  /** The browser was asked to download the note or pass it to another app, and does not report the result. */
  | 'handed-over';

/** A titled list of the items that a save left out, each with its reason. */
export interface Problems {
  title: UiMessage;
  items: { subject: string | UiMessage; reason: UiMessage }[];
}

/** The result of a successful save. A failed save throws instead. */
export interface SaveResult {
  outcome: SaveOutcome;
  /** The outcome as a sentence. */
  summary: UiMessage;
  problems?: Problems[];
  /** The errors that did not prevent the save, without duplicates. */
  warnings: UiMessage[];
}

/** Each answer is also the message key of its button. */
export type Answer = 'keepBoth' | 'replace' | 'useClipboard' | 'alwaysUseClipboard';

/** A decision that a save needs from the user. */
export interface Question {
  text: UiMessage;
  answers: Answer[];
  /** Other destinations to offer, which would make the question unnecessary. */
  instead?: DestinationName[];
}

/** The template that a page's address or data calls for. */
export interface TemplateMatch {
  /** The id is empty for the built-in template. */
  id: string;
  /** There is one warning for each regular expression that timed out. */
  warnings: UiMessage[];
}

/** A capture, with the tab that can still be asked for its images and its data. */
export interface TabCapture extends Capture {
  tabId: number;
  /** This is present if the template has been matched already. */
  templateMatch?: TemplateMatch;
  /** The page's answers to template queries. They are cached here so that a retry works without the page. */
  pageAnswers?: Record<string, unknown>;
}

/** A request to save one page. It is plain data, so a save that stops in one context can restart in another. */
export interface SaveRequest {
  destination: DestinationName;
  capture: TabCapture;
  /** The user's answer from an earlier try. It applies only to the question `to`. */
  priorAnswer?: { to: UiMessage; answer: Answer };
}

/** How one try at a save ended. `moved` means that the save continues in a task tab. */
export type SaveStatus = { result: SaveResult } | { question: Question } | { error: UiMessage } | { moved: true };
