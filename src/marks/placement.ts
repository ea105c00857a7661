// Which of the marks that are stored under a page's path were made on that page.

import { comparePages } from '../identity/identity.ts';
import { identifyRoughly } from '../identity/rough-body.ts';
import { addressParts, compareAddresses } from '../shared/address/compare.ts';
import { pageAddress } from '../snapshot/page-address.ts';
import type { Snapshot } from '../snapshot/types.ts';
import { findMark, type Place } from './anchor.ts';
import { pageTextOf } from './page-text.ts';
import type { PageMark } from './types.ts';

/** A mark that is the page's own. One that the page does not have now is lost, and has no place. */
export interface Placed {
  mark: PageMark;
  place: Place | undefined;
}

export interface PlacedMarks {
  /** In page order. A lost mark follows the one that it followed when it was made. */
  own: Placed[];
  /** Those that were made at this address, perhaps on another page. They stay out of the note. */
  doubtful: PageMark[];
}

/** So many characters beside a lost mark show that its surroundings are still there. */
const NEAREST = 24;
/** How many signs must agree that a lost mark with no identity is this page's. */
const LEAST_SIGNS = 2;

export function placeMarks(snapshot: Snapshot, marks: readonly PageMark[]): PlacedMarks {
  const { text } = pageTextOf(snapshot);
  const current = identifyRoughly(snapshot);
  const here = addressParts(pageAddress(snapshot));
  const places = new Map<PageMark, Place | undefined>();
  const doubtful: PageMark[] = [];
  const candidates = marks.toSorted(byPosition).flatMap((mark) => {
    const address = compareAddresses(addressParts(mark.address), here);
    const hasTitle = mark.title === snapshot.head.title;
    const match = mark.page && comparePages(mark.page, current);
    const mayBeHere = match ? match !== 'other' : address !== 'different';
    return { mark, address, hasTitle, match, place: mayBeHere ? findMark(text, mark) : undefined };
  });
  const foundAt = new Set(candidates.flatMap(({ mark, place }) => (place ? mark.address : [])));

  /** Older marks have only an address, a title and their own words to go by. */
  function isOwnWithoutIdentity({ mark, address, hasTitle, place }: (typeof candidates)[number]): boolean {
    if (address !== 'equal') return place !== undefined && (place.isIntact || hasTitle);
    const sides = [mark.anchor.before.slice(-NEAREST), mark.anchor.after.slice(0, NEAREST)];
    const signs = [hasTitle, foundAt.has(mark.address), ...sides.map((side) => side !== '' && text.includes(side))];
    return place !== undefined || signs.filter(Boolean).length >= LEAST_SIGNS;
  }

  for (const candidate of candidates) {
    const { mark, address, match, place } = candidate;
    if (match ? match === 'same' || place : isOwnWithoutIdentity(candidate)) places.set(mark, place);
    else if (address === 'equal') doubtful.push(mark);
  }
  return { own: inPageOrder(places), doubtful };
}

function inPageOrder(places: Map<PageMark, Place | undefined>): Placed[] {
  let position = -1;
  return Array.from(places, ([mark, place]) => {
    position = place?.start ?? position;
    return { mark, place, position };
  }).sort((one, other) => one.position - other.position);
}

export function byPosition(one: PageMark, other: PageMark): number {
  return one.anchor.position - other.anchor.position;
}
