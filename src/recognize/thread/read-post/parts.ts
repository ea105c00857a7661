// Separates a post's text from its byline and the boilerplate around it.
import { ATTACHMENT_NAME, EDIT_NOTE, NEVER_TEXT_NAME, POST_BOILERPLATE_NAME } from '../../../lexicon/threads.ts';
import { HEADING_TAGS } from '../../../snapshot/tags.ts';
import { contains, hasSameTagAndClass, isInside, upFrom } from '../../../snapshot/tree.ts';
import { type Block, type ElementNode, isText, type Snapshot, type SnapshotNode } from '../../../snapshot/types.ts';
import { isPicture } from '../../figure.ts';
import { comparisonKey } from '../../head/text.ts';
import { findHeadline } from '../../headline.ts';
import { isInControl, isQuotation, LETTER, markupWords, plainLength } from '../markup.ts';
import { absoluteDayOf } from '../names-and-dates/dates.ts';
import type { CandidatePost, PostGroup, PostParts } from '../types.ts';

/**
 * How close a node is to the post's text, which decides how much is kept: everything in the text, whatever does not
 * repeat beside it, only long unique text or a subject far from it, and nothing of boilerplate, which has none.
 */
type Proximity = 'text' | 'beside' | 'far' | 'none';

/** An element that holds the name or the date is only a byline up to these lengths, beside the text or far from it. */
const MAX_NEAR_BYLINE_LENGTH = 150;
const MAX_FAR_BYLINE_LENGTH = 600;
const MAX_EDIT_NOTE_LENGTH = 120;
const MAX_CONTROL_LENGTH = 30;
/** Far from the text, a shorter line is taken for a label. */
const MIN_FAR_TEXT_LENGTH = 60;

export function partsOf(post: CandidatePost, group: PostGroup, snapshot: Snapshot): PostParts {
  const { name, date, textRoots, blocks, elements, container } = post;
  const byline = [name, date].filter((part) => part !== undefined).filter(({ block }) => block >= 0);
  const holdsByline = (element: ElementNode): boolean => byline.some(({ node }) => contains(element, node));
  const holdsText = (element: ElementNode): boolean => textRoots.some((textRoot) => contains(element, textRoot));
  const proximities = new Map<SnapshotNode, Proximity>();

  function classify(element: ElementNode, around: Proximity): Proximity {
    const isRoot = container.roots.includes(element);
    if (textRoots.includes(element)) return holdsByline(element) ? 'beside' : 'text';
    if (holdsText(element)) return holdsByline(element) || isRoot ? 'far' : 'beside';
    if (around === 'none') return around;
    const maxBylineLength = around === 'beside' ? MAX_NEAR_BYLINE_LENGTH : MAX_FAR_BYLINE_LENGTH;
    if (holdsByline(element) && !isRoot) return element.textLength > maxBylineLength ? around : 'none';
    const words = markupWords(element);
    const isNeverText = NEVER_TEXT_NAME.test(words);
    const isInParagraph = !element.isBlock && snapshot.blocks[element.firstBlock]?.element.tag === 'p';
    if (around === 'beside' && isInParagraph && !isNeverText) return around;
    if (around === 'text') return isNeverText && !isInside(element, /^(?:pre|code)$/, 4) ? 'none' : 'text';
    const followsText = element.firstBlock >= (textRoots[0]?.firstBlock ?? 0);
    if (ATTACHMENT_NAME.test(words) && !isNeverText && followsText) return 'text';
    if ((POST_BOILERPLATE_NAME.test(words) || isNeverText) && !isRoot) return 'none';
    return around === 'beside' && /^(?:pre|blockquote|table|figure)$/.test(element.tag) ? 'text' : around;
  }
  for (const element of elements)
    proximities.set(element, classify(element, proximities.get(element.parent as ElementNode) ?? 'far'));
  const proximityOf = (leaf: SnapshotNode): Proximity =>
    (!byline.some(({ node }) => node === leaf) && proximities.get(isText(leaf) ? leaf.parent : leaf)) || 'none';

  const parts: PostParts = { head: [], body: [], boilerplate: [], trimmed: [], wrappers: [], quotations: [], days: [] };
  const hasByline = (block: Block): boolean => byline.some((part) => part.block === block.index);
  const leavesOf = (block: Block): SnapshotNode[] => [...block.texts.filter(({ text }) => text.trim()), ...block.media];
  const isBody = (block: Block): boolean =>
    leavesOf(block).some((leaf) => isPostText(block, proximityOf(leaf), post, group, snapshot));
  const plainBody = new Set(blocks.filter((block) => !hasByline(block) && isBody(block)));
  const isSurelyText = (leaf: SnapshotNode): boolean =>
    plainBody.size === 0 || proximityOf(leaf) === 'text' || (isText(leaf) && leaf.text.length > 80);
  for (const block of blocks) {
    const leaves = leavesOf(block);
    const textLeaves = leaves.filter((leaf) => proximityOf(leaf) === 'text' || proximityOf(leaf) === 'beside');
    // A byline may share its line with the text, as in a short comment.
    const isMixed = hasByline(block) && textLeaves.some(isSurelyText);
    if (isMixed || plainBody.has(block)) {
      parts.body.push(block.index);
      const isByline = (leaf: SnapshotNode): boolean => proximityOf(leaf) === 'none';
      const signature = isMixed ? signatureIn(leaves, isByline) : [];
      for (const leaf of leaves)
        if (isByline(leaf) || signature.includes(leaf) || (isMixed && isSeparator(leaf))) parts.trimmed.push(leaf);
    } else parts[hasByline(block) ? 'head' : 'boilerplate'].push(block.index);
  }
  parts.wrappers = elements.filter((element) => holdsText(element) && (holdsByline(element) || element.tag !== 'pre'));
  const inText = elements.filter((element) => proximities.get(element) === 'text');
  const quotations = inText.filter((element) => !holdsText(element) && isQuotation(element));
  collectQuotations(quotations, parts);
  for (const element of inText) {
    const day = absoluteDayOf(element);
    if (day) parts.days.push([element, day]);
  }
  return parts;
}

/** A signature such as "Ada (talk) 10:02" ends a line. Its links and brackets go with its name and date. */
function signatureIn(leaves: SnapshotNode[], isByline: (leaf: SnapshotNode) => boolean): SnapshotNode[] {
  const lastText = leaves.findLastIndex(
    (leaf) => !isByline(leaf) && (!isText(leaf) || (LETTER.test(leaf.text) && !isInControl(leaf))),
  );
  const start = leaves.findIndex((leaf, at) => at > lastText && isByline(leaf));
  const signature = lastText >= 0 && start >= 0 ? leaves.slice(start) : [];
  return signature.filter(isByline).length > 1 ? signature : [];
}

function isSeparator(leaf: SnapshotNode): boolean {
  return isText(leaf) && leaf.parent.isBlock && /^[\s:：·•|–—-]+$/.test(leaf.text);
}

function isPostText(
  block: Block,
  proximity: Proximity,
  { textRoots }: CandidatePost,
  { copiesOf, posts }: PostGroup,
  snapshot: Snapshot,
): boolean {
  const isEditNote = block.text.length < MAX_EDIT_NOTE_LENGTH && EDIT_NOTE.test(block.text);
  const isTitle = block.element.tag === 'h1' && block === findHeadline(snapshot).block;
  if (proximity === 'none' || isButtonLine(block) || isEditNote || isTitle) return false;
  if (proximity === 'text') return true;
  const isContent = (media: ElementNode): boolean => media.tag !== 'hr' && (media.tag !== 'img' || isPicture(media));
  if (!block.text) return proximity === 'beside' && block.media.some(isContent);
  const isUnique = copiesOf(block) === 1;
  const length = plainLength(block);
  const isRare = isUnique || copiesOf(block) < posts.length / 4;
  // A heading after the text is that of a box such as the post's ratings.
  if (HEADING_TAGS.has(block.element.tag) && block.index >= (textRoots.at(-1)?.endBlock ?? Infinity)) return false;
  if (proximity === 'beside') return (isRare && LETTER.test(block.text)) || (block.element.tag === 'p' && length > 0);
  const isSubject = HEADING_TAGS.has(block.element.tag) && length > 0 && block.index < (textRoots[0]?.firstBlock ?? 0);
  const title = comparisonKey(findHeadline(snapshot).text);
  const repeatsTitle = title !== '' && comparisonKey(block.text).endsWith(title);
  return isUnique && (isSubject || length >= MIN_FAR_TEXT_LENGTH) && !repeatsTitle;
}

/** A line that is only a button, such as "Click to expand" or "Code: Select all". */
function isButtonLine({ text, texts, element, media }: Block): boolean {
  if (!text || text.length > MAX_CONTROL_LENGTH || media.length > 0 || /^(?:h\d|pre|t[dh])$/.test(element.tag))
    return false;
  const words = texts.filter((node) => node.text.trim()).slice(/^\w{1,8}: ./.test(text) ? 1 : 0);
  const isButton = ({ tag, attributes: { href = '#', name } }: ElementNode): boolean =>
    tag === 'button' || (tag === 'a' && name === undefined && /^(?:#$|javascript:)/.test(href));
  return words.length > 0 && words.every(({ parent }) => upFrom(parent, 2).some(isButton));
}

/** Forums often wrap a quotation and its source in one element, or use no `blockquote`. The outer element counts. */
function collectQuotations(elements: ElementNode[], { wrappers, quotations }: PostParts): void {
  const open: { element: ElementNode; isMerged: boolean }[] = [];
  for (const element of elements) {
    while (open.length > 0 && !contains(open.at(-1)?.element as ElementNode, element)) open.pop();
    const outer = open.at(-1);
    const isTag = element.tag === 'blockquote';
    // A nested quotation repeats the outer markup. An element with other markup is a title or the content.
    const isPart =
      outer !== undefined &&
      (isTag ? outer.element.tag !== 'blockquote' && !outer.isMerged : !hasSameTagAndClass(outer.element, element));
    if (isPart) {
      outer.isMerged ||= isTag;
      wrappers.push(element);
    } else {
      open.push({ element, isMerged: false });
      if (!isTag) quotations.push(element);
    }
  }
}
