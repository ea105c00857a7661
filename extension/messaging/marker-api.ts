import type { Clipper } from '../../src/clipper.ts';
import type { Highlight } from '../../src/data/queries.ts';
import type { Converter } from '../../src/markdown/converter.ts';
import type { Body, MarkdownStyle } from '../../src/markdown/types.ts';
import type { DescribedPage } from '../../src/marks/types.ts';
import type { KeptContent } from '../../src/select/select.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { Reply, Request } from './rpc.ts';

/** The methods of the marker, the script that keeps a tab's marks. Marking throws if the mark cannot be stored. */
export interface MarkerApi {
  /** If there is nothing new to mark, this opens the panel and returns false. */
  markSelection(): Promise<boolean>;
  markPicture(url: string): Promise<boolean>;
  /** Opens the panel, in which whatever the user selects is marked. */
  startMarking(): Promise<void>;
  /** Opens the panel, and marks nothing. */
  editMarks(): Promise<void>;
}

export interface MarkedBody extends Body {
  /** The end of the Markdown, which quotes marks and is not part of the document. */
  quotations?: string;
}

/** A page's marks at one moment, placed in one snapshot. */
export interface ClipMarks {
  count: number;
  /** The number of marks whose text is no longer on the page. */
  lost: number;
  /** The number of further marks from this address that may belong to another page. They stay out of the note. */
  doubtful: number;
  /** The indexes of the blocks that hold a mark. */
  blocks: number[];
  /** Renders the body with its marks. Unless a selection is clipped, marks outside the body are quoted after it. */
  inBody(clipper: Clipper, keptContent: KeptContent, style: MarkdownStyle): MarkedBody;
  alone(style: MarkdownStyle): MarkedBody;
  highlights(style: MarkdownStyle): Highlight[];
}

/** The marker's interface for the extension's other scripts in the same page. */
export interface MarkerScript {
  /** False once the extension has been updated or reloaded. */
  isAlive(): boolean;
  answer(request: Request): Promise<Reply>;
  /** Syncs the marks with storage and with the page. If the clip `isShown`, this also closes the panel. */
  prepare(isShown: boolean): Promise<void>;
  /** Returns a number that changes whenever the marks do. */
  revision(): number;
  describe(snapshot: Snapshot): DescribedPage;
  /** Returns undefined for a page without marks. */
  marksIn(snapshot: Snapshot, converter: Converter): ClipMarks | undefined;
}

declare global {
  /** This is set once the marker has been injected, and is visible only to the extension's own scripts. */
  var pithMarker: MarkerScript | undefined;
  /** True while the bar is up. The marker then leaves the pointer and the keys to the bar. */
  var pithIsAdjusting: boolean | undefined;
}
