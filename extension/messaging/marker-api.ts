import type { Clipper } from '../../src/clipper.ts';
import type { Highlight } from '../../src/data/queries.ts';
import type { Body, MarkdownStyle } from '../../src/markdown/types.ts';
import type { Extent } from '../../src/select/select.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { Reply, Request } from './rpc.ts';

/** What the rest of the extension can ask of the script that keeps a tab's marks. Each throws unless it is stored. */
export interface MarkerApi {
  /** With nothing new to mark, it opens the panel and gives false. */
  markSelection(): Promise<boolean>;
  markPicture(url: string): Promise<boolean>;
  /** Opens the panel, in which whatever the user selects is marked. */
  startMarking(): Promise<void>;
  /** Opens the panel, and marks nothing. */
  editMarks(): Promise<void>;
}

/** A page's marks at one moment, placed in one snapshot. */
export interface ClipMarks {
  count: number;
  /** How many the page does not have now. */
  lost: number;
  /** How many more were made at this address, but perhaps on another page. They are in no note. */
  doubtful: number;
  /** Those in which something is marked. */
  blocks: number[];
  /** The clipper's snapshot may be of a selection. On the whole page, a mark that the body lacks is quoted after it. */
  inBody(clipper: Clipper, extent: Extent, style: MarkdownStyle): Body;
  alone(style: MarkdownStyle): Body;
  highlights(style: MarkdownStyle): Highlight[];
}

/** The marker's script, as the scripts beside it in the page see it. */
export interface MarkerScript {
  /** False once the extension has been updated or reloaded. */
  isAlive(): boolean;
  answer(request: Request): Promise<Reply>;
  /** Brings the marks up to date with storage and with the page. A clip that is shown closes the panel. */
  prepare(isShown: boolean): Promise<void>;
  /** Changes whenever the marks do. */
  revision(): number;
  /** Nothing for a page without marks. */
  marksIn(snapshot: Snapshot): ClipMarks | undefined;
}

declare global {
  /** Seen by the extension's scripts only, and there only on a page that has needed it. */
  var pithMarker: MarkerScript | undefined;
  /** While the bar is up, the pointer and the keys in the page are the bar's, and the marker leaves them alone. */
  var pithIsAdjusting: boolean | undefined;
}
