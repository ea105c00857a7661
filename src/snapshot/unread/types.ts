/** A part of the page whose content could not be read. */
export interface UnreadPart {
  /** The index in `Snapshot.elements` of the box that holds it. */
  readonly element: number;
}
