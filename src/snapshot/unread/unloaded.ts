// Finds the lists that load more entries at one end, and the texts whose rest is fetched on a click.
import { LOADER_NAME, LOADING_LABEL, MORE_ROWS_LABEL, SHOW_MORE_LABEL } from '../../lexicon/unread.ts';
import { textOf } from '../text.ts';
import { isClickable } from '../toggle.ts';
import { siblingIndexOf, upFrom } from '../tree.ts';
import { type ElementNode, isElement } from '../types.ts';
import { hasContent, kindOf } from './layout.ts';
import type { UnreadPart } from './types.ts';

const ENTRY_TAG = /^(?:div|li|article|section|tr|a)$|-/;
const MIN_ENTRIES = 4;
const MAX_LABEL_LENGTH = 30;
/** A sign has at most this many wrappers, and so has the list beside it. */
const MAX_LEVELS = 3;
/** A longer box around a control is the page's text, and not the one passage that the control continues. */
const MAX_BOX_ELEMENTS = 60;

/** Returns the part that has more to load, if the element is a feed, a spinner, a sentinel or a "Show more" control. */
export function findUnloaded(element: ElementNode, elements: readonly ElementNode[]): UnreadPart | undefined {
  const { attributes, textLength, index } = element;
  if (attributes.role === 'feed') {
    const isCounted = elements.slice(index, element.end).some((entry) => Number(entry.attributes['aria-setsize']) > 0);
    return isCounted || !textLength ? undefined : { element: index, reason: 'rows' };
  }
  if (textLength > MAX_LABEL_LENGTH) return undefined;
  const isControl = textLength > 0 && isClickable(element);
  const label = isControl || (textLength && element.tag === 'div') ? textOf(element) : '';
  const showsMore = isControl && SHOW_MORE_LABEL.test(label);
  const isSign = hasContent(element)
    ? (isControl ? MORE_ROWS_LABEL : LOADING_LABEL).test(label)
    : element.isBlock && LOADER_NAME.test(`${attributes.class} ${attributes.id} ${attributes.role}`);
  if (!isSign && !showsMore) return undefined;

  const sign = upFrom(element, MAX_LEVELS).findLast((outer) => outer.textLength <= textLength + 2) ?? element;
  const box = sign.parent;
  if (!box) return undefined;
  if (showsMore && box.end - box.index < MAX_BOX_ELEMENTS) {
    // A text that a style clamps is whole in the page, and has no ellipsis of its own.
    const isCut = /(?:…|\.\.\.)\W{0,3}$/.test(textOf(box).split(label)[0] ?? '');
    const isRead = elements.slice(box.index, box.end).some(({ opener }) => opener >= 0);
    if (isCut) return isRead ? undefined : { element: index, reason: 'folded' };
  }
  const list = isSign ? listBeside(sign, box) : undefined;
  return list && { element: list.index, reason: 'rows' };
}

/** Finds the run of like entries that the sign follows, or that it precedes in a box which scrolls, as in a chat. */
function listBeside(sign: ElementNode, box: ElementNode): ElementNode | undefined {
  const at = siblingIndexOf(sign);
  const filled = (from: number, to: number): ElementNode[] =>
    box.children.slice(Math.max(0, from), to).filter(isElement).filter(hasContent);
  const before = filled(at - 3 * MIN_ENTRIES, at).reverse();
  const after = filled(at + 1, at + 3 * MIN_ENTRIES);
  const scrolls = upFrom(box, 1).some(({ parent, source }) => parent && source.scrollHeight > source.clientHeight + 99);
  // A sign amid like entries stands in for one of them, such as an advert.
  if (isRun(before) && isRun([...after.slice(0, 1), ...before]) && after[0]) return undefined;
  let entries = scrolls && before.length < 2 && after[0] ? after : before;
  for (let level = 0; level <= MAX_LEVELS && entries[0]; level++) {
    if (isRun(entries)) return entries[0].parent;
    entries = entries[0].children.filter(isElement).filter(hasContent);
    if (entries.length > 1 && !isRun(entries.toReversed())) break;
  }
  return undefined;
}

function isRun(entries: ElementNode[]): boolean {
  const [first] = entries;
  const isLike = (entry: ElementNode): boolean => kindOf(entry) === kindOf(first as ElementNode);
  return (
    entries.length >= MIN_ENTRIES && ENTRY_TAG.test(`${first?.tag}`) && entries.slice(0, MIN_ENTRIES).every(isLike)
  );
}
