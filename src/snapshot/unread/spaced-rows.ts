// A script that draws only the rows in view keeps room for the rest, so that the scroll bar has the right length. It
// sets that room inline: as the height or padding of a box around the rows, or as the height of an empty box beside them.
import { pixels, type StyleReader } from '../style.ts';
import { upFrom } from '../tree.ts';
import { type ElementNode, isElement } from '../types.ts';
import { boxOf, hasContent, kindOf } from './layout.ts';
import type { UnreadPart } from './types.ts';

const ROOM = /(?:^|[;\s])(?:(?:min-)?height|padding(?:-top|-bottom)?):[^;]*?(\d{3,}(?:\.\d+)?)px/g;
const HEIGHT = /(?:^|[;\s])height: ?([\d.]+)px/;
const OFFSET = /(?:(?:^|[;\s])top: ?|translateY\(|translate(?:3d)?\([^,]+, ?)(-?[\d.]+)px/;
const PROSE_TAG = /^(?:p|h[12]|img|figure|section)$/;
const MIN_ROOM_PX = 200;
const MIN_ROWS = 3;
const MIN_SHARE_ALIKE = 0.7;
/** A spacer is at most this many levels below the box that holds the rows, and a scrolling box as many above. */
const MAX_LEVELS = 6;
/** The height of the window where there is none. */
const USUAL_WINDOW_PX = 900;

/** The room that an element's inline style keeps, in pixels. It is 0 if it is too little to stand for rows. */
export function roomOf({ attributes: { style } }: ElementNode): number {
  let room = 0;
  if (style?.includes('px')) for (const [, length] of style.matchAll(ROOM)) room += Number(length);
  return room >= MIN_ROOM_PX ? room : 0;
}

/** `roomy` are the page's elements for which `roomOf` is not 0. */
export function findUndrawnByRoom(roomy: readonly ElementNode[], styleOf: StyleReader): UnreadPart[] {
  const byAround = new Map<ElementNode, ElementNode[]>();
  for (const element of roomy) {
    const around = hasContent(element) ? element : upFrom(element, 2).find(hasContent);
    const isBlank = !hasContent(element) && element.end - element.index <= 2 && element.tag !== 'canvas';
    if (around && (around === element || isBlank) && !byAround.get(around)?.push(element))
      byAround.set(around, [element]);
  }
  const parts: UnreadPart[] = [];
  for (const [around, spacers] of byAround) {
    const list = listIn(around);
    const scroller = list && scrollerWithUndrawn(around, list, spacers, styleOf);
    if (scroller) parts.push({ element: scroller.index, reason: 'rows' });
  }
  return parts;
}

interface List {
  rows: ElementNode[];
  /** Whether a script has set the position of the rows. */
  isPlaced: boolean;
}

/** Finds a run of similar rows that is all of the element's content. */
function listIn(around: ElementNode): List | undefined {
  let holder = around;
  let isPlaced = false;
  let filled = holder.children.filter(isElement).filter(hasContent);
  for (; filled.length === 1; filled = holder.children.filter(isElement).filter(hasContent)) {
    holder = filled[0] as ElementNode;
    // The innermost box with a height is the one that stands for the rows.
    if (HEIGHT.test(holder.attributes.style ?? '')) return undefined;
    isPlaced ||= !Number.isNaN(offsetOf(holder));
  }
  const middle = filled[filled.length >> 1];
  // A gap among paragraphs and headings is only a gap.
  if (!middle?.isBlock || filled.some(({ tag }) => PROSE_TAG.test(tag))) return undefined;
  const kind = kindOf(middle);
  const alike = filled.filter((row) => kindOf(row) === kind);
  if (alike.length < MIN_ROWS || alike.length < filled.length * MIN_SHARE_ALIKE) return undefined;
  // An editor's blank lines are rows too.
  const isRow = (row: ElementNode): boolean => hasContent(row) || (kindOf(row) === kind && roomOf(row) === 0);
  const rows = holder.children.filter(isElement).filter(isRow);
  return { rows, isPlaced: isPlaced || alike.every((row) => !Number.isNaN(offsetOf(row))) };
}

/** Returns the box that scrolls through the list, if the spacers keep room for rows that are not drawn. */
function scrollerWithUndrawn(
  around: ElementNode,
  { rows, isPlaced }: List,
  spacers: ElementNode[],
  styleOf: StyleReader,
): ElementNode | undefined {
  const spans = rows.map(spanOf).filter((span) => !Number.isNaN(span.top));
  const top = spans.reduce((least, span) => Math.min(least, span.top), Infinity);
  const drawn = spans.length > 0 ? spans.reduce((most, span) => Math.max(most, span.bottom), top) - top : Number.NaN;
  let blank = 0;
  for (const spacer of spacers) {
    const box = boxOf(spacer);
    const liesUnderRows = box ? box.top <= top + 1 && box.bottom >= top + drawn - 1 : spacer === around;
    blank += (box?.height ?? roomOf(spacer)) - (liesUnderRows ? drawn : 0);
  }
  if (!(blank >= MIN_ROOM_PX) || blank < (2 * drawn) / rows.length) return undefined;

  const whole = blank + (drawn || 0);
  const scroller = upFrom(around, MAX_LEVELS).find(
    (outer) =>
      outer.parent && heightOf(outer) < whole && /auto|scroll|hidden/.test(styleOf(outer.source).overflow ?? ''),
  );
  const windowHeight = around.source.ownerDocument?.defaultView?.innerHeight ?? USUAL_WINDOW_PX;
  // A page's column is often made as tall as its neighbour, so a height alone says too little.
  const isOnlyTall =
    !isPlaced && spacers.every((spacer) => spacer === around && !/padding/.test(`${spacer.attributes.style}`));
  if (isOnlyTall) return undefined;
  if (!scroller) return blank >= windowHeight ? around : undefined;
  // An editor lets its last line scroll to the top, which takes almost one view of room.
  return blank >= heightOf(scroller) || drawn >= heightOf(scroller) ? scroller : undefined;
}

/** The top and bottom of a row. With no layout, they come from its inline style, and may be `NaN`. */
function spanOf(row: ElementNode): { top: number; bottom: number } {
  return boxOf(row) ?? { top: offsetOf(row), bottom: offsetOf(row) + (heightOf(row) || 0) };
}

function heightOf(element: ElementNode): number {
  return boxOf(element)?.height ?? pixels(HEIGHT.exec(element.attributes.style ?? '')?.[1]);
}

function offsetOf({ attributes: { style = '' } }: ElementNode): number {
  // Rows that are moved by a transform often start from `top: 0`.
  return pixels((OFFSET.exec(style.slice(Math.max(0, style.indexOf('translate')))) ?? OFFSET.exec(style))?.[1]);
}
