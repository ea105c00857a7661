// Finds the rows that are drawn in and around the view, in the order in which they are seen.
import { safeElement } from '../../shared/dom-clobbering.ts';
import { attributeOf, childrenOf, rectOf, siblingsNear, styleOf } from '../dom.ts';
import type { Band, Direction } from './scroller.ts';

export interface RowBox extends Band {
  element: Element;
  left: number;
  isEmpty: boolean;
}

/** A list that keeps its rows in the page is measured only this many rows to each side of the last place. */
const NEAR_ROWS = 250;
/** The rows behind the view that are read again, so that the new ones can be joined. */
const ROWS_BEHIND = 2;
const TOLERANCE_PX = 4;

/** Measures the holder's children, or for a long list only those around `near`. */
export function boxesIn(holder: Element, near?: Element): RowBox[] {
  const boxes = candidatesIn(holder, near).flatMap((element): RowBox[] => {
    const { top, bottom, left, height } = outerRectOf(element);
    return height > 0 ? [{ element, top, bottom, left, isEmpty: isEmpty(element) }] : [];
  });
  return boxes.sort((a, b) => (Math.abs(a.top - b.top) < 1 ? a.left - b.left : a.top - b.top));
}

/**
 * Returns the rows in view, and those that follow without a gap in the direction, or in both if it is 0. A list may
 * also draw a far row, such as the one with the cursor, and the gap sets that apart.
 */
export function rowsAround(all: RowBox[], view: Band, direction: Direction | 0, keepsEmpty: boolean): RowBox[] {
  const boxes = withoutSpacers(all);
  const distanceOf = ({ top, bottom }: Band): number => Math.max(0, top - view.bottom + 1, view.top - bottom + 1);
  const nearest = boxes.reduce((least, box) => Math.min(least, distanceOf(box)), Number.POSITIVE_INFINITY);
  let first = boxes.findIndex((box) => distanceOf(box) === nearest);
  let last = boxes.findLastIndex((box) => distanceOf(box) === nearest);
  if (first < 0) return [];
  const gapAfter = (at: number): number => (boxes[at + 1] as RowBox).top - (boxes[at] as RowBox).bottom;
  // With one row in view, the smaller gap beside it is the usual one.
  const beside = [first - 1, first].filter((at) => at >= 0 && at + 1 < boxes.length).map(gapAfter);
  let usual = first === last ? Math.min(...beside, view.bottom - view.top) : 0;
  for (let at = first; at < last; at++) usual = Math.max(usual, gapAfter(at));
  const follows = (at: number, gap: number): boolean =>
    boxes[at] !== undefined && (keepsEmpty || !boxes[at].isEmpty) && gapAfter(gap) <= usual + TOLERANCE_PX;
  const lowest = direction > 0 ? first - ROWS_BEHIND : 0;
  const highest = direction < 0 ? last + ROWS_BEHIND : boxes.length;
  while (first > lowest && follows(first - 1, first - 1)) first--;
  while (last < highest && follows(last + 1, last)) last++;
  return boxes.slice(first, last + 1);
}

function candidatesIn(holder: Element, near: Element | undefined): Element[] {
  // Rows that a script places can be in any order.
  if (!near || safeElement(near).parentNode !== holder || styleOf(near).position === 'absolute')
    return childrenOf(holder);
  return [near, ...siblingsNear(near, NEAR_ROWS)];
}

/** An element with `display: contents` has no box of its own. */
function outerRectOf(element: Element): DOMRect {
  const rect = rectOf(element);
  if (rect.height > 0 || styleOf(element).display !== 'contents') return rect;
  const range = safeElement(element).ownerDocument.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

function isEmpty(source: Element): boolean {
  const element = safeElement(source);
  return !element.shadowRoot && !element.textContent?.trim() && !element.querySelector('img,video,iframe');
}

/** An empty box is a row only if it is made like the others. A title that sticks to the top is out of its place. */
function withoutSpacers(boxes: RowBox[]): RowBox[] {
  const kindOf = ({ element }: RowBox): string =>
    `${safeElement(element).localName} ${attributeOf(element, 'class')?.split(' ')[0] ?? ''}`;
  const filled = boxes.filter((box) => !box.isEmpty);
  const kinds = new Set(filled.map(kindOf));
  const tallest = filled.reduce((most, { top, bottom }) => Math.max(most, bottom - top), 0);
  return boxes.filter((box, at) => {
    if (box.isEmpty)
      return filled.length === 0
        ? isLikeNeighbour(boxes, at)
        : kinds.has(kindOf(box)) && box.bottom - box.top <= 1.5 * tallest;
    const overlaps = (other: Band | undefined): boolean =>
      other !== undefined && Math.min(other.bottom, box.bottom) - Math.max(other.top, box.top) > TOLERANCE_PX;
    return !((overlaps(boxes[at - 1]) || overlaps(boxes[at + 1])) && styleOf(box.element).position === 'sticky');
  });
}

function isLikeNeighbour(boxes: RowBox[], at: number): boolean {
  const heightAt = (place: number): number => (boxes[place]?.bottom ?? Number.NaN) - (boxes[place]?.top ?? 0);
  return [at - 1, at + 1].some((place) => Math.abs(heightAt(place) - heightAt(at)) < 1);
}
