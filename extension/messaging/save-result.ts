import type { Chapter } from '../../src/assemble/chapters.ts';
import type { Contents } from '../../src/contents/contents.ts';
import type { MessageKey, UiMessage } from '../i18n/ui-message.ts';
import type { Capture, OpenOptions } from './page-api.ts';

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

/** A decision that a save needs from the user. */
export interface Question {
  text: UiMessage;
  /** Each answer is the message key of its button. */
  answers: MessageKey[];
  /** True if the suggested target is offered too, since it would make the question unnecessary. */
  offersSuggested?: true;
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
  /** A note of a set has its own folders, and its name with no extension. They go under the folder of the set's first note. */
  path?: string[];
  /** The chapters of a manual that is saved as a book. The capture then has no body of its own. */
  chapters?: Chapter[];
  /** This is present if the template has been matched already. */
  templateMatch?: TemplateMatch;
  /** The page's answers to template queries. They are cached here so that a retry works without the page. */
  pageAnswers?: Record<string, unknown>;
}

/** The pages of a manual that the user has ticked. */
export interface ManualRequest extends Pick<Contents, 'title' | 'entries'> {
  /** The addresses of all the pages in the table of contents, ticked or not. */
  listed: string[];
  /** Whether each page gets a note of its own. */
  asSet: boolean;
}

/** A request to save. It is plain data, so that it can wait in a task tab or outlast the background. */
export interface SaveRequest {
  /** The name of a target. The default is that of the popup's main button. */
  target?: string;
  /** The tabs that are still to be saved. There is one, unless this is a batch. */
  tabIds: number[];
  part?: OpenOptions['part'];
  /** This is present for "Clip all tabs". Its `tags` are added to each tab's own. */
  batch?: { tags: string };
  /** This is present if the tab is to load the pages of a manual. */
  manual?: ManualRequest;
  /** Without a capture, the tab is read when the save starts. */
  capture?: TabCapture;
  /** With an error, nothing is saved: a task tab shows it, with the destination's form. */
  error?: UiMessage;
}

/** How a save ended for whoever started it. `moved` means that it continues in a task tab. */
export type SaveStatus =
  { result: SaveResult } | { error: UiMessage; problems?: Problems[] } | { moved: true } | { cancelled: true };
