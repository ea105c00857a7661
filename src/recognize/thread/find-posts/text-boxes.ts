// Posts that are built alike show together where their text is, even if one of them has three words.

import { weightedLength } from '../../../lexicon/characters.ts';
import { SIGNATURE_NAME } from '../../../lexicon/threads.ts';
import { type ElementNode, isText, type Snapshot } from '../../../snapshot/types.ts';
import { contains, kindOf, wordsOf } from '../markup.ts';
import { isControlText, SHORTEST_SENTENCE } from '../measures.ts';
import type { Family, Member } from './member.ts';

const TEXT_TAG = /^(?:p|pre|code|[uod]l|h\d|a|b|i|em|strong|font|table|tbody|tr|figure)$/;
const LEAST_SHARE = 0.5;
/** A slot with neither name nor date needs less, and one inside it must hold this much of that. */
const LEAST_UNSIGNED_SHARE = 0.3;
const INNER_SHARE = 0.7;
const LEAST_PRESENCE = 0.7;
/** A post with this vote, or more, has a text beyond doubt. */
const FULL_VOTE = 5;

/** The same for the elements that stand in the same place in each post. */
function slotOf(element: ElementNode, { unit }: Member): string {
  const kind = kindOf(element);
  return kind.endsWith('.') ? `${kind}${element.depth - unit.element.depth}` : kind;
}

interface Slot {
  /** Of the family's own words. */
  share: number;
  /** The share of the posts with a text that have it. */
  presence: number;
  posts: number;
  elements: number;
  /** In how many posts it holds the name or the date too. */
  signed: number;
  /** Of all its elements together, from their units. */
  depths: number;
}

/** The text is in the innermost slot that most posts have once, and that holds most of what differs between them. */
export function placeBoxes(family: Family, snapshot: Snapshot): void {
  const { members } = family;
  const slots = [...slotsOf(family, snapshot)].filter(
    ([, { presence, posts, elements }]) => presence >= LEAST_PRESENCE && elements <= 1.5 * posts,
  );
  const mostUnsigned = Math.max(0, ...slots.map(([, { share, signed, posts }]) => (signed < posts / 2 ? share : 0)));
  const least = mostUnsigned > LEAST_UNSIGNED_SHARE ? INNER_SHARE * mostUnsigned : LEAST_SHARE;
  const [[chosen] = []] = slots
    .filter(([, { share }]) => share >= least)
    .sort(([, one], [, other]) => other.depths / other.elements - one.depths / one.elements);
  for (const member of members) {
    for (const element of member.own) {
      const last = member.boxes.at(-1);
      if (!(last && contains(last, element)) && slotOf(element, member) === chosen) member.boxes.push(element);
    }
  }
}

function slotsOf(family: Family, snapshot: Snapshot): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  let [votes, voters] = [0, 0];
  for (const member of family.members) {
    const { unit, name, date } = member;
    const weights = weightsIn(member, family, snapshot);
    const vote = Math.sqrt(unit.roots.reduce((sum, root) => sum + (weights.get(root) ?? 0), 0));
    const outermost = new Map<Slot, ElementNode>();
    votes += vote;
    voters += Math.min(vote, FULL_VOTE);
    for (const [element, weight] of weights) {
      if (weight === 0 || (TEXT_TAG.test(element.tag) && !element.attributes.class)) continue;
      const key = slotOf(element, member);
      const slot = slots.get(key) ?? {
        share: 0,
        presence: 0,
        posts: 0,
        elements: 0,
        signed: 0,
        depths: 0,
      };
      const first = outermost.get(slot);
      if (first && contains(first, element)) continue;
      slots.set(key, slot);
      outermost.set(slot, element);
      slot.elements++;
      slot.depths += element.depth - unit.element.depth;
      slot.posts += Number(!first);
      slot.presence += first ? 0 : Math.min(vote, FULL_VOTE);
      slot.signed += Number(contains(element, name?.node) || contains(element, date?.node));
      slot.share += weight / vote;
    }
  }
  for (const slot of slots.values()) [slot.share, slot.presence] = [slot.share / votes, slot.presence / voters];
  return slots;
}

/** By element, outermost first: how much of the post's own words it holds. Labels and links count for little. */
function weightsIn({ own, name, date }: Member, family: Family, { blocks }: Snapshot): Map<ElementNode, number> {
  const weights = new Map(own.map((element) => [element, 0]));
  for (const element of own.toReversed()) {
    let weight = weights.get(element) ?? 0;
    for (const child of element.children) {
      const block = blocks[child.block];
      if (!block || !isText(child) || child === name?.node || child === date?.node) continue;
      const length = weightedLength(child.text.replace(/[\d\s]+/g, ''));
      weight +=
        length /
        family.copiesOf(block) /
        (isControlText(child) || weightedLength(block.text) < SHORTEST_SENTENCE ? 5 : 1);
    }
    if (element === name?.node || element === date?.node) weight = 0;
    else if (SIGNATURE_NAME.test(wordsOf(element))) weight /= 20;
    weights.set(element, weight);
    const { parent } = element;
    if (parent && weights.has(parent)) weights.set(parent, (weights.get(parent) ?? 0) + weight);
  }
  // What is inside a signature is as unlikely to be the text as the signature is.
  for (const element of own)
    weights.set(
      element,
      Math.min(weights.get(element) ?? 0, weights.get(element.parent as ElementNode) ?? Number.POSITIVE_INFINITY),
    );
  return weights;
}
