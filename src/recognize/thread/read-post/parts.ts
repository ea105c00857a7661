// Parts a post's text from the frame around it.
import { ATTACHMENT_NAME, EDIT_NOTE, NEVER_TEXT_NAME, POST_BOILERPLATE_NAME } from '../../../lexicon/threads.ts';
import { HEADING_TAGS } from '../../../snapshot/tags.ts';
import { type Block, type ElementNode, isText, type Snapshot, type SnapshotNode } from '../../../snapshot/types.ts';
import { isPicture } from '../../figure.ts';
import { keyOf } from '../../head/text.ts';
import { findHeadline } from '../../headline.ts';
import type { Family, Member } from '../find-posts/member.ts';
import { contains, upFrom, wordsOf } from '../markup.ts';
import { LETTER, plainLength } from '../measures.ts';
import { dayBehind } from '../names-and-dates/dates.ts';
import type { PostParts } from '../types.ts';
import { markQuotations } from './quotations.ts';

/** In the text all stays. Beside it, all but what repeats. Further off, only what reads as the writer's own. */
type Zone = 'text' | 'beside' | 'far' | 'frame';

const LONGEST_HEAD = 150;
const LONGEST_PANEL = 600;
const LONGEST_EDIT_NOTE = 120;
const LONGEST_CONTROL = 30;
const SHORTEST_REMARK = 60;

export function partsOf(member: Member, family: Family, snapshot: Snapshot): PostParts {
  const { name, date, boxes, blocks, own, unit } = member;
  const signs = [name, date].filter((sign) => sign !== undefined).filter(({ block }) => block >= 0);
  const holdsSign = (element: ElementNode): boolean => signs.some(({ node }) => contains(element, node));
  const holdsText = (element: ElementNode): boolean => boxes.some((box) => contains(element, box));
  const zones = new Map<SnapshotNode, Zone>();

  function zoneOf(element: ElementNode, around: Zone): Zone {
    const words = wordsOf(element);
    if (boxes.includes(element)) return holdsSign(element) ? 'beside' : 'text';
    if (holdsText(element)) return holdsSign(element) || unit.roots.includes(element) ? 'far' : 'beside';
    if (around === 'frame') return around;
    // What holds the name or the date is the post's head, unless it is too long to be only that.
    if (holdsSign(element) && !unit.roots.includes(element))
      return element.textLength > (around === 'beside' ? LONGEST_HEAD : LONGEST_PANEL) ? around : 'frame';
    if (
      around === 'beside' &&
      !element.isBlock &&
      snapshot.blocks[element.firstBlock]?.element.tag === 'p' &&
      !NEVER_TEXT_NAME.test(words)
    )
      return around;
    if (around === 'text') return NEVER_TEXT_NAME.test(words) && !isInCode(element) ? 'frame' : 'text';
    if (
      ATTACHMENT_NAME.test(words) &&
      !NEVER_TEXT_NAME.test(words) &&
      element.firstBlock >= (boxes[0]?.firstBlock ?? 0)
    )
      return 'text';
    if ((POST_BOILERPLATE_NAME.test(words) || NEVER_TEXT_NAME.test(words)) && !unit.roots.includes(element))
      return 'frame';
    return around === 'beside' && /^(?:pre|blockquote|table|figure)$/.test(element.tag) ? 'text' : around;
  }
  for (const element of own) zones.set(element, zoneOf(element, zones.get(element.parent as ElementNode) ?? 'far'));
  const zoneAt = (leaf: SnapshotNode): Zone =>
    signs.some(({ node }) => node === leaf) ? 'frame' : (zones.get(isText(leaf) ? leaf.parent : leaf) ?? 'frame');

  const parts: PostParts = { head: [], body: [], boilerplate: [], trimmed: [], wrappers: [], quotations: [], days: [] };
  const isSigned = (block: Block): boolean => signs.some((sign) => sign.block === block.index);
  const leavesOf = (block: Block): SnapshotNode[] => [...block.texts.filter(({ text }) => text.trim()), ...block.media];
  const isBody = (block: Block): boolean =>
    leavesOf(block).some((leaf) => belongs(block, zoneAt(leaf), member, family, snapshot));
  const unsigned = new Set(blocks.filter((block) => !isSigned(block) && isBody(block)));
  for (const block of blocks) {
    const leaves = leavesOf(block);
    const said = leaves.filter((leaf) => zoneAt(leaf) === 'text' || zoneAt(leaf) === 'beside');
    // A byline may share its line with the text, as in a short remark.
    const isRemark =
      isSigned(block) &&
      said.some((leaf) => unsigned.size === 0 || zoneAt(leaf) === 'text' || (isText(leaf) && leaf.text.length > 80));
    if (isRemark || unsigned.has(block)) {
      parts.body.push(block.index);
      for (const leaf of leaves)
        if (zoneAt(leaf) === 'frame' || (isRemark && isSeparator(leaf))) parts.trimmed.push(leaf);
    } else parts[isSigned(block) ? 'head' : 'boilerplate'].push(block.index);
  }
  parts.wrappers = own.filter((element) => holdsText(element) && (holdsSign(element) || element.tag !== 'pre'));
  markQuotations(
    own.filter((element) => zones.get(element) === 'text' && !holdsText(element)),
    parts,
  );
  for (const element of own) {
    const day = zones.get(element) === 'text' && dayBehind(element);
    if (day) parts.days.push([element, day]);
  }
  return parts;
}

function isInCode(element: ElementNode): boolean {
  return upFrom(element, 4).some(({ tag }) => tag === 'pre' || tag === 'code');
}

function isSeparator(leaf: SnapshotNode): boolean {
  return isText(leaf) && leaf.parent.isBlock && /^[\s:：·•|–—-]+$/.test(leaf.text);
}

function belongs(
  block: Block,
  zone: Zone,
  { boxes }: Member,
  { copiesOf, members }: Family,
  snapshot: Snapshot,
): boolean {
  if (zone === 'frame' || isControl(block) || (block.text.length < LONGEST_EDIT_NOTE && EDIT_NOTE.test(block.text)))
    return false;
  if (zone === 'text') return true;
  if (!block.text)
    return (
      zone === 'beside' && block.media.some((media) => media.tag !== 'hr' && (media.tag !== 'img' || isPicture(media)))
    );
  const isOwn = copiesOf(block) === 1;
  const length = plainLength(block);
  const isRare = isOwn || copiesOf(block) < members.length / 4;
  if (zone === 'beside') return (isRare && LETTER.test(block.text)) || (block.element.tag === 'p' && length > 0);
  const isSubject = HEADING_TAGS.has(block.element.tag) && length > 0 && block.index < (boxes[0]?.firstBlock ?? 0);
  const title = keyOf(findHeadline(snapshot).text);
  return isOwn && (isSubject || length >= SHORTEST_REMARK) && !(title && keyOf(block.text).endsWith(title));
}

/** A line that is only a button, such as "Click to expand" or "Code: Select all". */
function isControl({ text, texts, element, media }: Block): boolean {
  if (!text || text.length > LONGEST_CONTROL || media.length > 0 || /^(?:h\d|pre|t[dh])$/.test(element.tag))
    return false;
  const words = texts.filter((node) => node.text.trim()).slice(/^\w{1,8}: ./.test(text) ? 1 : 0);
  return (
    words.length > 0 &&
    words.every(({ parent }) =>
      upFrom(parent, 2).some(
        ({ tag, attributes: { href = '#', name } }) =>
          tag === 'button' || (tag === 'a' && name === undefined && /^(?:#$|javascript:)/.test(href)),
      ),
    )
  );
}
