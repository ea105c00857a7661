// Teasers, products and lists of events repeat too. This tells posts from them.

import { weightedLength } from '../../../lexicon/characters.ts';
import { roleBits } from '../../../lexicon/roles.ts';
import { LATEST_POSTS_NAME, POST_ADDRESS } from '../../../lexicon/threads.ts';
import { linksWithinPage } from '../../../shared/address/resolve.ts';
import { holds } from '../../../snapshot/spans.ts';
import { HEADING_TAGS } from '../../../snapshot/tags.ts';
import type { Block, Snapshot, TextNode } from '../../../snapshot/types.ts';
import { keyOf } from '../../head/text.ts';
import { findHeadline } from '../../headline.ts';
import { rolesOf } from '../../roles.ts';
import { contains, isQuotation, upFrom, wordsOf } from '../markup.ts';
import { plainLength } from '../measures.ts';
import { findSigns } from '../names-and-dates/candidates.ts';
import { CLOCK } from '../names-and-dates/dates.ts';
import type { Thread } from '../types.ts';
import type { Family, Member } from './member.ts';

const KINDS: [Thread['kind'], number][] = [
  ['answers', roleBits('answer')],
  ['comments', roleBits('comments')],
  ['reviews', roleBits('reviews')],
  ['posts', roleBits('post')],
];
const MOST = 0.65;
const FEWEST_LETTERS = 12;
const SHORTEST_TITLE = 12;

/** `levels` is how far above a post to look. */
export function kindOfPosts({ members }: Family, snapshot: Snapshot, levels = 3): Thread['kind'] {
  const { unit, boxes } = members.at(-1) as Member;
  const inner = boxes[0] ? upFrom(boxes[0], boxes[0].depth - unit.element.depth) : [];
  const roles = [...inner, ...upFrom(unit.element, levels)]
    .filter(({ parent }) => parent)
    .reduce((bits, element) => bits | rolesOf(element, snapshot), 0);
  return KINDS.find(([, role]) => roles & role)?.[0] ?? 'unnamed';
}

export function isDiscussion(family: Family, snapshot: Snapshot): boolean {
  const { members } = family;
  const shareOf = (test: (member: Member) => unknown): number => members.filter(test).length / members.length;
  const kind = kindOfPosts(family, snapshot, 1);
  const isTalk = isCalledTalk(family, snapshot);
  if (isInSidebar(members[0] as Member, snapshot) || !areBuiltAlike(members, snapshot) || shareOf(isMostlyLinks) > MOST)
    return false;
  if (areTeasers(family, snapshot) || !members.some(hasWords)) return false;
  const isDated = shareOf(({ date }) => date) >= MOST;
  const isMarked = shareOf(({ name }) => (name?.strength ?? 0) > 1) >= MOST;
  if (members.length === 1) return isMarked && isDated && isTalk;
  if (isMarked && isDated) return true;
  // Articles are dated by the day, and posts by the minute.
  const isTimed =
    shareOf(({ date }) => date && (!date.value || CLOCK.test(`${date.value} ${snapshot.blocks[date.block]?.text}`))) >=
    MOST;
  const names = new Set(members.map(({ name }) => name?.value));
  const takesTurns = names.size > 1 && names.size < members.length;
  if (isMarked)
    return isTalk ? names.size > 1 : kind === 'posts' && takesTurns && shareOf(({ name }) => name?.link) >= MOST;
  // Where only its place says that a text is a name, the rest must be all the more like a talk.
  const isHeaded =
    shareOf(({ name }) => HEADING_TAGS.has(snapshot.blocks[name?.block ?? -1]?.element.tag ?? '')) >= MOST;
  return isDated && names.size > 1 && (isTalk || takesTurns || (isTimed && !isHeaded));
}

function isCalledTalk(family: Family, snapshot: Snapshot): boolean {
  const kind = kindOfPosts(family, snapshot, 1);
  return kind !== 'posts' && kind !== 'unnamed';
}

export function areTeasers(family: Family, snapshot: Snapshot): boolean {
  const { members } = family;
  const isTalk = isCalledTalk(family, snapshot);
  const titled = members.filter((member, place) =>
    hasTitle(withLinesAbove(member, members[place - 1], snapshot), family, isTalk, snapshot),
  );
  return titled.length > members.length / 2;
}

/** The latest comments there are on other pages. */
function isInSidebar({ unit }: Member, snapshot: Snapshot): boolean {
  const headline = findHeadline(snapshot).block;
  return upFrom(unit.element, 5).some(
    (box) => headline && !holds(box, headline) && LATEST_POSTS_NAME.test(wordsOf(box)),
  );
}

/** Most have a name, and have it and their text in the same places. */
function areBuiltAlike(members: Member[], { blocks }: Snapshot): boolean {
  const counts = new Map<string, number>();
  for (const { name, unit, boxes } of members) {
    const line = blocks[name?.block ?? -1]?.element;
    const build = line && `${line.tag} ${line.depth - unit.element.depth} ${boxes[0]?.tag}`;
    if (build) counts.set(build, (counts.get(build) ?? 0) + 1);
  }
  const named = [...counts.values()];
  const commonest = named.reduce((most, count) => Math.max(most, count), 0);
  return named.reduce((sum, count) => sum + count, 0) >= MOST * members.length && commonest > members.length / 2;
}

function textBlocks({ blocks, boxes }: Member): Block[] {
  return blocks.filter((block) => boxes.some((box) => holds(box, block)));
}

/** A member's panel has a name and a date too, but only figures and labels besides. */
function hasWords(member: Member): boolean {
  return textBlocks(member).some(({ text }) => weightedLength(text.replace(/[\d\s]/g, '')) >= FEWEST_LETTERS);
}

function isMostlyLinks(member: Member): boolean {
  return textBlocks(member).reduce((sum, block) => sum + 2 * plainLength(block) - weightedLength(block.text), 0) < 0;
}

/** The part of a teaser that has its name and date may start below its title. */
function withLinesAbove(member: Member, previous: Member | undefined, { blocks }: Snapshot): Member {
  const { element, firstBlock } = member.unit;
  const card = previous && upFrom(element, 3).findLast((around) => !contains(around, previous.unit.element));
  const from = card && card.firstBlock > firstBlock - 8 ? card.firstBlock : firstBlock;
  return { ...member, blocks: [...blocks.slice(from, firstBlock), ...member.blocks] };
}

/** A teaser, a product or an event opens with a title. A comment may have a subject, but none that leads away. */
function hasTitle({ blocks, boxes, name }: Member, family: Family, isTalk: boolean, snapshot: Snapshot): boolean {
  const pageTitle = keyOf(findHeadline(snapshot).text);
  const { names, dates } = findSigns(snapshot);
  const textStart = blocks.find((block) => block.index >= (boxes[0]?.firstBlock ?? 0) && plainLength(block) > 40);
  const last = textStart?.index ?? (boxes[0]?.endBlock ?? 0) - 1;
  const isTitle = ({ text, parent }: TextNode, block: Block): boolean => {
    const words = text.trim();
    const around = upFrom(parent, 6);
    const isSign = names.has(parent) || (around.slice(0, 3).some((element) => dates.has(element)) && /\d/.test(words));
    if (!words || isSign || around.some(isQuotation) || /^(?:https?:|[#@]|re:)/i.test(words)) return false;
    const isHeading = /^h[1-4]$/.test(block.element.tag);
    const leadsAway = around.some(
      ({ attributes: { href }, baseUrl }) => href && !isThreadLink(href, baseUrl, snapshot),
    );
    if (!leadsAway) return isHeading && !isTalk && words !== name?.value && words.length > block.text.length / 2;
    return (
      (isHeading || weightedLength(words) >= SHORTEST_TITLE) &&
      (block !== textStart || words === block.text.slice(0, words.length))
    );
  };
  return blocks.some(
    (block) =>
      block.index <= last &&
      family.copiesOf(block) <= 1 &&
      !(pageTitle && keyOf(block.text).includes(pageTitle)) &&
      block.texts.some((text) => isTitle(text, block)),
  );
}

function isThreadLink(href: string, baseUrl: string, { url }: Snapshot): boolean {
  return linksWithinPage(href, baseUrl, url) || POST_ADDRESS.test(href);
}
