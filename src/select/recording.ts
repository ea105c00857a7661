import type { DocumentNode } from '../document/nodes.ts';
import type { ElementNode, Kept } from '../snapshot/types.ts';

/**
 * - `panel`: the transcript is behind a control that has not been pressed.
 * - `panel-short`: the panel ends long before the recording, as one does that adds rows on a scroll.
 * - `track-due`: a text track has not been loaded.
 * - `track-failed`: a text track could not be loaded.
 * - `track-part`: only some of a text track's cues could be had.
 */
export type TranscriptLack = 'panel' | 'panel-short' | 'track-due' | 'track-failed' | 'track-part';

/** What a page's video or sound adds to a selection. It is made in `src/transcript`, which most clips never load. */
export interface Recording {
  /** These take the place of the scores, by block. */
  readonly verdicts: ReadonlyMap<number, boolean>;
  /** The blocks that `write` puts into the document, so that its builder must skip them. */
  readonly written: ReadonlySet<number>;
  /** The blocks over the video, such as the caption that is showing. They are no part of the body. */
  readonly overlay: ReadonlySet<number>;
  /** Whether `write` adds anything of its own, even where no block is kept. */
  readonly hasContent: boolean;
  readonly lacks: readonly TranscriptLack[];
  /** The control that opens the panel, if that is lacking. */
  readonly control?: Element;
  /** The element around the panel's rows, if there is a panel. */
  readonly rows?: ElementNode;
  /** Whether the recording makes up for the unread part at this element, or reports it itself. */
  accountsFor(element: ElementNode): boolean;
  /** Adds the recording's facts and transcript to the document of the other kept blocks. */
  write(nodes: DocumentNode[], kept: Kept): DocumentNode[];
}
