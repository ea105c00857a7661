// Reading sites put the number of comments on a paragraph at its end, as a badge that is no part of the text.
import { COMMENT_COUNT, COUNTER_NAME } from '../lexicon/boilerplate.ts';
import { SENTENCE_END } from '../lexicon/characters.ts';
import { FOOTNOTE_NAME } from '../lexicon/footnotes.ts';
import { roleBits } from '../lexicon/roles.ts';
import { textOf } from '../snapshot/text.ts';
import { contains, isInside, siblingIndexOf } from '../snapshot/tree.ts';
import {
  type ElementNode,
  isElement,
  isText,
  oncePerSnapshot,
  type Snapshot,
  type TextNode,
} from '../snapshot/types.ts';
import { findFootnotes } from './footnote.ts';
import { rolesOf } from './roles.ts';

export const MAX_COUNTER_LENGTH = 14;
/** This many badges of one kind are counters, whatever their name. */
const MIN_UNNAMED = 3;
const COUNTED_ROLES = roleBits('comments', 'reviews', 'reply');
const TEXT_TAGS = /^(?:code|pre|td|th|kbd|sub|time)$/;

interface Badge {
  element: ElementNode;
  followsSentence: boolean;
  endsLine: boolean;
  isSmaller: boolean;
}

export const findCommentCounters = oncePerSnapshot((snapshot): Set<ElementNode> => {
  const kinds = new Map<string, Badge[]>();
  let before: TextNode | undefined;
  for (const { texts } of snapshot.blocks) {
    for (const text of texts) {
      const badge = before && text.text.length <= MAX_COUNTER_LENGTH && badgeAround(text, before, snapshot);
      // A badge may open with a bracket or a speech bubble.
      if (/[^\s([（💬]/u.test(text.text)) before = text;
      if (!badge) continue;
      const kind = `${badge.element.tag} ${badge.element.attributes.class?.split(' ')[0]}`;
      const badges = kinds.get(kind) ?? [];
      badges.push(badge);
      kinds.set(kind, badges);
    }
  }
  const counters = new Set(
    [...kinds.values()].flatMap((badges) => countersAmong(badges, snapshot)).map(({ element }) => element),
  );
  for (const { references } of counters.size > 0 ? findFootnotes(snapshot) : [])
    for (const reference of references)
      for (const inner of snapshot.elements.slice(reference.index, reference.end)) counters.delete(inner);
  return counters;
});

/** The outermost element that holds only a count, if it lies in the paragraph of the text before it. */
function badgeAround(count: TextNode, before: TextNode, { blocks }: Snapshot): Badge | undefined {
  if (!/\d/.test(count.text)) return undefined;
  let element: ElementNode | undefined;
  for (let at: ElementNode | undefined = count.parent; at && at.textLength <= MAX_COUNTER_LENGTH; at = at.parent) {
    if (!COMMENT_COUNT.test(textOf(at)) || at.children.some((child) => isElement(child) && child.opener >= 0)) break;
    element = at;
  }
  const paragraph = blocks[before.block]?.element;
  if (!element || !paragraph || !contains(paragraph, element) || element.tag === 'p') return undefined;
  if (isInside(count.parent, TEXT_TAGS, count.parent.depth - paragraph.depth)) return undefined;
  if (FOOTNOTE_NAME.test(element.attributes.class ?? '')) return undefined;
  const next = element.parent?.children[siblingIndexOf(element) + 1];
  const last = blocks[count.block]?.texts.findLast(({ text }) => text.trim());
  const endsLine =
    contains(element, last) || (next !== undefined && (isText(next) ? /^\s*\n/.test(next.text) : next.tag === 'br'));
  return {
    element,
    endsLine,
    followsSentence: SENTENCE_END.test(before.text),
    isSmaller: count.font.size < before.font.size,
  };
}

function countersAmong(badges: Badge[], snapshot: Snapshot): Badge[] {
  const closing = badges.filter(({ followsSentence, endsLine }) => followsSentence && endsLine);
  const { element, isSmaller } = closing[0] ?? (badges[0] as Badge);
  const { tag, attributes } = element;
  const parts = snapshot.elements.slice(element.index, element.end);
  const isOfComments = parts.some((part) => rolesOf(part, snapshot) & COUNTED_ROLES);
  // Once a kind is known, its badges also count after a line that is no sentence, or a sentence that ends no line.
  if (isOfComments && badges.some(({ followsSentence }) => followsSentence))
    return badges.filter(({ followsSentence, endsLine }) => followsSentence || endsLine);
  // A raised or linked number is more likely a reference, and so are numbers that count up, as those of verses do.
  if (closing.length === 0 || parts.some((part) => part.tag === 'sup' || /^#./.test(part.attributes.href ?? '')))
    return [];
  const numbers = badges.map((badge) => Number(/\d+/.exec(textOf(badge.element))));
  const countsUp = numbers.every((number, at) => at === 0 || number > (numbers[at - 1] as number));
  const isSetApart = attributes.class !== undefined || isSmaller || tag === 'button' || tag.includes('-');
  const isSeries = closing.length >= MIN_UNNAMED && isSetApart && !countsUp && element.parent?.tag !== 'li';
  if (!isSeries && !COUNTER_NAME.test(attributes.class ?? '')) return [];
  return 2 * closing.length > badges.length ? badges.filter(({ endsLine }) => endsLine) : closing;
}
