// Marks are stored under a page's path. This decides which of them were made on the page at hand, and finds them.
import { comparePages } from '../identity/identity.ts';
import { addressParts, compareAddresses } from '../shared/address/compare.ts';
import { type FoundRange, findMark } from './anchor.ts';
import type { MarkedPage, PageMark } from './types.ts';

/** A mark that belongs to the page. If its text is no longer there, the mark is lost and has no `place`. */
export interface Placed {
  mark: PageMark;
  place: FoundRange | undefined;
}

export interface PlacedMarks {
  /** The page's own marks, in page order. A lost mark follows the mark that it followed when it was made. */
  own: Placed[];
  /** These marks were made at this address, but perhaps on another page. They stay out of the note. */
  doubtful: PageMark[];
}

/** Finding this many characters from beside a lost mark shows that its context is still on the page. */
const NEAR_CONTEXT_LENGTH = 24;
/** This many pieces of evidence must agree that a lost mark with no stored identity belongs to the page. */
const MIN_EVIDENCE = 2;

export function placeMarks(page: MarkedPage, marks: readonly PageMark[]): PlacedMarks {
  const { text, identified: current } = page;
  const here = addressParts(page.address);
  const places = new Map<PageMark, FoundRange | undefined>();
  const doubtful: PageMark[] = [];
  const candidates = marks.toSorted(byPosition).flatMap((mark) => {
    const address = compareAddresses(addressParts(mark.address), here);
    const hasTitle = mark.title === page.title;
    const match = mark.page && comparePages(mark.page, current);
    const mayBeHere = match ? match !== 'other' : address !== 'different';
    return { mark, address, hasTitle, match, place: mayBeHere ? findMark(text, mark) : undefined };
  });
  const foundAt = new Set(candidates.flatMap(({ mark, place }) => (place ? mark.address : [])));

  /** A mark stored without a page identity has only its address, title and text to go by. */
  function isOwnWithoutIdentity({ mark, address, hasTitle, place }: (typeof candidates)[number]): boolean {
    if (address !== 'equal') return place !== undefined && (place.isIntact || hasTitle);
    const sides = [mark.anchor.before.slice(-NEAR_CONTEXT_LENGTH), mark.anchor.after.slice(0, NEAR_CONTEXT_LENGTH)];
    const evidence = [hasTitle, foundAt.has(mark.address), ...sides.map((side) => side !== '' && text.includes(side))];
    return place !== undefined || evidence.filter(Boolean).length >= MIN_EVIDENCE;
  }

  for (const candidate of candidates) {
    const { mark, address, match, place } = candidate;
    if (match ? match === 'same' || place : isOwnWithoutIdentity(candidate)) places.set(mark, place);
    else if (address === 'equal') doubtful.push(mark);
  }
  return { own: inPageOrder(places), doubtful };
}

function inPageOrder(places: Map<PageMark, FoundRange | undefined>): Placed[] {
  let position = -1;
  return Array.from(places, ([mark, place]) => {
    position = place?.start ?? position;
    return { mark, place, position };
  }).sort((one, other) => one.position - other.position);
}

export function byPosition(one: PageMark, other: PageMark): number {
  return one.anchor.position - other.anchor.position;
}
