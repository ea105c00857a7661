/**
 * - `rows`: a list, a grid or an editor draws only the rows in view.
 * - `folded`: the content behind a control, such as a fold's title or a tab, is built on a click.
 * - `frame`: the browser keeps a frame's content from the page.
 * - `pdf`: a PDF is embedded.
 * - `box`: a box shows something, and has nothing to read.
 * - `formula`: a formula is drawn, and has no source.
 */
export type UnreadReason = 'rows' | 'folded' | 'frame' | 'pdf' | 'box' | 'formula';

/** A part of the page whose content could not be read. */
export interface UnreadPart {
  /** The index in `Snapshot.elements` of the box that holds it, or of the control that unfolds it. */
  readonly element: number;
  readonly reason: UnreadReason;
  /** The numbers of rows that are drawn and that exist, where the page declares them. */
  readonly rows?: { readonly drawn: number; readonly total: number };
}
