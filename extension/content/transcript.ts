// The content script's side of the script in `extension/transcript`, which is injected only on a page with a recording.
import type { Clipper } from '../../src/clipper.ts';
import type { MarkdownStyle } from '../../src/markdown/types.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import { declaredBy } from '../../src/recognize/head/declared.ts';
import type { Recording } from '../../src/select/recording.ts';
import { loadScript } from '../in-page/load-script.ts';
import type { TranscriptChoice, TranscriptView } from '../messaging/page-api.ts';
import type { Clipping } from './clipping.ts';
import { lengthOf } from './text-sample.ts';

export interface FoundRecording {
  recording: Recording;
  meta: Metadata;
  /** This is undefined if the page has no transcript to offer. */
  view: TranscriptView | undefined;
  /** Whether the note has any of a transcript. */
  hasTranscript: boolean;
  /** Two results for one snapshot give the same note if they have the same key. */
  key: string;
}

export interface TranscriptScript {
  isAlive(): boolean;
  /** Reads the recording with the tracks that have been loaded so far. */
  find(clipper: Clipper, choice?: TranscriptChoice): FoundRecording;
  /** Asks the players which tracks they keep outside their elements. `isRetry` forgets the tracks that failed. */
  survey(clipper: Clipper, isRetry: boolean): Promise<void>;
  /** Loads the tracks that the choice needs. A track that fails is reported by `find`. */
  load(clipper: Clipper, choice?: TranscriptChoice): Promise<void>;
  /** Loads the transcript for a template, and returns it as Markdown that says what it lacks. */
  markdown(clipper: Clipper, choice: TranscriptChoice | undefined, style: MarkdownStyle): Promise<string>;
}

declare global {
  var pithTranscript: TranscriptScript | undefined;
}

export function transcriptScript(): Promise<TranscriptScript> {
  return loadScript('transcript', () => globalThis.pithTranscript);
}

/** A recording's own page may call itself an article too, but seldom has this many characters of text. */
const MIN_ARTICLE_LENGTH = 1500;

export function isFullArticle({ snapshot, body }: Clipping): boolean {
  return declaredBy(snapshot).metas.each(['og:type']).includes('article') && lengthOf(body) > MIN_ARTICLE_LENGTH;
}
