// Finds the lists that load more entries at one end, and the texts whose rest is built on a click.
import { LOADER_NAME, LOADING_LABEL, MORE_ROWS_LABEL, SHOW_MORE_LABEL, UNFOLD_LABEL } from '../../lexicon/unread.ts';
import { textOf } from '../text.ts';
import { isClickable } from '../toggle.ts';
import { siblingIndexOf, upFrom } from '../tree.ts';
import { type ElementNode, isElement, type SnapshotNode } from '../types.ts';
import { boxOf, hasContent } from './layout.ts';
import type { UnreadPart } from './types.ts';

const ENTRY_KIND = /^(?:div|li|article|section|tr|a|\w+-\S+) /;
const MIN_ENTRIES = 4;
/** The siblings on each side of a sign that are looked at, white space included. */
const NEAR_SIBLINGS = 12;
const MAX_LABEL_LENGTH = 30;
const MAX_WRAPPERS = 3;
/** A larger box around a control is the page's text, and not the one passage that the control continues. */
const MAX_BOX_ELEMENTS = 60;
const MAX_PASSAGE_BLOCKS = 4;
const MIN_OVERFLOW_PX = 9;

/** Returns the part that has more to load, if the element is a feed, a spinner, a sentinel or a "Show more" control. */
export function findUnloaded(element: ElementNode, elements: readonly ElementNode[]): UnreadPart | undefined {
  const { attributes, textLength, isBlock } = element;
  // A feed that knows its size declares it on its entries.
  if (attributes.role === 'feed')
    return Number(filled(element.children)[0]?.attributes['aria-setsize'] ?? -1) < 0 && textLength
      ? partAt(element, 'rows')
      : undefined;
  if (textLength > MAX_LABEL_LENGTH) return undefined;
  const isControl = isClickable(element);
  const label = isControl || isBlock ? textOf(element) : '';
  const showsMore = isControl && SHOW_MORE_LABEL.test(label);
  const isSign = label
    ? (isControl ? MORE_ROWS_LABEL : LOADING_LABEL).test(label)
    : isBlock && !hasContent(element) && LOADER_NAME.test(`${attributes.class} ${attributes.id} ${attributes.role}`);
  if (!isSign && !showsMore) return undefined;

  const sign = upFrom(element, MAX_WRAPPERS).findLast((outer) => outer.textLength <= textLength + 2) as ElementNode;
  const box = sign.parent ?? sign;
  // A control that can also fold again has its content in the page, unless the text breaks off.
  const isToggle = attributes['aria-expanded'];
  const list = isSign && !isToggle && listBeside(sign, box);
  if (list) return partAt(list, 'rows');
  const parts = elements.slice(box.index, Math.min(box.end, box.index + MAX_BOX_ELEMENTS));
  if (!showsMore || parts.length === MAX_BOX_ELEMENTS || parts.some(({ opener }) => opener >= 0)) return undefined;
  // A text that a style clamps is whole in the page. It overflows its box, and has no ellipsis of its own.
  const isCut = /(?:…|\.\.\.)\W{0,3}$/.test(textOf(box).split(label)[0] as string);
  const isUnclamped = box.endBlock - box.firstBlock <= MAX_PASSAGE_BLOCKS && boxOf(box) && !parts.some(overflows);
  return isCut || (isUnclamped && !isToggle && UNFOLD_LABEL.test(label)) ? partAt(element, 'folded') : undefined;
}

function partAt({ index }: ElementNode, reason: UnreadPart['reason']): UnreadPart {
  return { element: index, reason };
}

/** Finds the run of like entries that the sign follows, or that it precedes in a box which scrolls, as in a chat. */
function listBeside(sign: ElementNode, box: ElementNode): ElementNode | undefined {
  const at = siblingIndexOf(sign);
  const before = filled(box.children.slice(Math.max(0, at - NEAR_SIBLINGS), at));
  const after = filled(box.children.slice(at + 1, at + NEAR_SIBLINGS));
  // A sign amid like entries stands in for one of them, such as an advert.
  if (after[0] && isRun([...before, after[0]])) return undefined;
  let entries = before.length < 2 && after[0] && upFrom(box, 1).some(overflows) ? after : before;
  if (!isRun(entries)) entries = entries === after ? after.slice(0, 1) : before.slice(-1);
  while (entries.length === 1) entries = filled((entries[0] as ElementNode).children);
  return isRun(entries) ? entries[0]?.parent : undefined;
}

function filled(nodes: readonly SnapshotNode[]): ElementNode[] {
  return nodes.filter(isElement).filter(hasContent);
}

function overflows({ source, parent }: ElementNode): boolean {
  return parent !== undefined && source.scrollHeight > source.clientHeight + MIN_OVERFLOW_PX;
}

/** Whether the last entries have one tag and one first class, apart from a number in it. */
function isRun(entries: ElementNode[]): boolean {
  const kinds = entries
    .slice(-MIN_ENTRIES)
    .map(({ tag, attributes }) => `${tag} ${attributes.class?.replace(/\d| .*/g, '')}`);
  return kinds.length === MIN_ENTRIES && new Set(kinds).size === 1 && ENTRY_KIND.test(kinds[0] as string);
}
