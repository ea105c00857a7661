import type { Snapshot } from '../snapshot/types.ts';
import { findMark, type Place } from './anchor.ts';
import { pageTextOf } from './page-text.ts';
import type { Mark } from './types.ts';

export interface Placed {
  mark: Mark;
  /** Absent for a mark that is lost: one that the page does not have now. */
  place: Place | undefined;
}

/** In page order. A lost mark follows the one that it followed when it was made. */
export function placeMarks(snapshot: Snapshot, marks: readonly Mark[]): Placed[] {
  const { text } = pageTextOf(snapshot);
  let position = -1;
  return marks
    .toSorted(byPosition)
    .map((mark) => {
      const place = findMark(text, mark);
      position = place?.start ?? position;
      return { mark, place, position };
    })
    .sort((one, other) => one.position - other.position);
}

export function byPosition(one: Mark, other: Mark): number {
  return one.anchor.position - other.anchor.position;
}
