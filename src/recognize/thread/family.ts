// Posts that are built alike show together where their text is, and where a name that nothing marks.
import { textsOf } from '../../snapshot/text.ts';
import { type Block, type ElementNode, isText, type Snapshot } from '../../snapshot/types.ts';
import { contains, kindOf, ownElements, upFrom, wordsOf } from './markup.ts';
import { findSigns, nameIn, type Sign, strongest } from './signs.ts';
import type { Unit } from './types.ts';
import { isControlText, lengthOf, SHORTEST_SENTENCE } from './units.ts';

/** A unit, and what was found in it. */
export interface Member {
  unit: Unit;
  /** Its elements and blocks, less those of its replies. */
  own: ElementNode[];
  blocks: Block[];
  name: Sign | undefined;
  date: Sign | undefined;
  /** The elements that hold its text. Nearly always one. */
  boxes: ElementNode[];
}

export interface Family {
  members: Member[];
  /** How many of its members have a block's text, numbers aside. */
  copiesOf(block: Block): number;
}

export const SIGNATURE = /signature|, sign?,/;
const TEXT_TAG = /^(?:p|pre|code|[uod]l|h\d|a|b|i|em|strong|font|table|tbody|tr|figure)$/;
const LEAST_SHARE = 0.5;
/** A slot with neither name nor date needs less, and one inside it must hold this much of that. */
const LEAST_UNSIGNED_SHARE = 0.3;
const INNER_SHARE = 0.7;
const LEAST_PRESENCE = 0.7;
/** A post with this vote, or more, has a text beyond doubt. */
const FULL_VOTE = 5;
const MOST_WORDS = 4;

/** `units` has all that are known, by their first element, so that a post is read without its replies. */
export function readFamily(own: Unit[], units: ReadonlyMap<ElementNode, Unit>, snapshot: Snapshot): Family {
  const members = own.map((unit) => memberOf(unit, units, snapshot));
  const keyOf = ({ text }: Block): string => text.slice(0, 200).replace(/\d+/g, '');
  const copies = new Map<string, number>();
  for (const { blocks } of members)
    for (const key of new Set(blocks.map(keyOf))) copies.set(key, (copies.get(key) ?? 0) + 1);
  const family = { members, copiesOf: (block: Block) => copies.get(keyOf(block)) ?? 0 };
  placeBoxes(family, snapshot);
  nameUnmarked(family);
  return family;
}

export function memberOf(unit: Unit, units: ReadonlyMap<ElementNode, Unit>, snapshot: Snapshot): Member {
  const { names, dates } = findSigns(snapshot);
  const own = ownElements(unit, snapshot.elements, units);
  const indexes = new Set<number>();
  for (const element of own) for (const { block } of element.children) if (block >= 0) indexes.add(block);
  const blocks = [...indexes].sort((one, other) => one - other).map((index) => snapshot.blocks[index] as Block);
  return { unit, own, blocks, name: strongest(own, names), date: strongest(own, dates), boxes: [] };
}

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
  depth: number;
}

/** The text is in the innermost slot that most posts have once, and that holds most of what differs between them. */
function placeBoxes(family: Family, snapshot: Snapshot): void {
  const { members } = family;
  const slots = [...slotsOf(family, snapshot)].filter(
    ([, { presence, posts, elements }]) => presence >= LEAST_PRESENCE && elements <= 1.5 * posts,
  );
  const mostUnsigned = Math.max(0, ...slots.map(([, { share, signed, posts }]) => (signed < posts / 2 ? share : 0)));
  const least = mostUnsigned > LEAST_UNSIGNED_SHARE ? INNER_SHARE * mostUnsigned : LEAST_SHARE;
  const [[chosen] = []] = slots
    .filter(([, { share }]) => share >= least)
    .sort(([, one], [, other]) => other.depth - one.depth);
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
        depth: element.depth - unit.element.depth,
      };
      const first = outermost.get(slot);
      if (first && contains(first, element)) continue;
      slots.set(key, slot);
      outermost.set(slot, element);
      slot.elements++;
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
      const length = lengthOf(child.text.replace(/[\d\s]+/g, ''));
      weight +=
        length / family.copiesOf(block) / (isControlText(child) || lengthOf(block.text) < SHORTEST_SENTENCE ? 5 : 1);
    }
    if (element === name?.node || element === date?.node) weight = 0;
    else if (SIGNATURE.test(wordsOf(element))) weight /= 20;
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

/** Names each post whose markup does not: by the first short text outside its own that not every post has. */
function nameUnmarked({ members }: Family): void {
  const candidates = members.map((member) => (member.name?.strength ? [] : shortTexts(member)));
  const counts = new Map<string, number>();
  for (const signs of candidates)
    for (const value of new Set(signs.map((sign) => sign.value))) counts.set(value, (counts.get(value) ?? 0) + 1);
  members.forEach((member, place) => {
    const own = candidates[place]?.filter(({ value }) => members.length === 1 || counts.get(value) !== members.length);
    member.name ??= own?.find(standsOut) ?? own?.[0];
  });
}

function standsOut({ element }: Sign): boolean {
  return (
    Boolean(textsOf(element)[0]?.font.bold) ||
    upFrom(element, 2).some(({ tag }) => /^(?:a|b|strong|cite|h\d)$/.test(tag))
  );
}

function shortTexts({ blocks, boxes, date }: Member): Sign[] {
  const [box] = boxes;
  const isShared = box !== undefined && contains(box, date?.node);
  // A name comes before the text, or shares a line with the date.
  const lines = blocks.filter(
    ({ index }, place) => index === date?.block || index < (box?.firstBlock ?? 0) || (isShared && place === 0),
  );
  return lines.flatMap(({ index, texts }) =>
    texts.flatMap((node) => {
      const { parent, text } = node;
      const value = parent.tag === 'button' || text.length > 80 ? '' : nameIn(text);
      const isInitial = value.length === 1 && value < '\u0800';
      if (!value || isInitial || value.split(' ').length > MOST_WORDS || /[a-z]{3}\.$/.test(value)) return [];
      const isWhole = !parent.isBlock && parent.textLength === text.length;
      return [{ node: isWhole ? parent : node, element: parent, block: index, value, strength: 0 }];
    }),
  );
}
