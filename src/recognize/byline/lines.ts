import { AUTHOR_NAME, OTHER_CREDIT, SIGN_OFF, SIGN_OFF_LABEL } from '../../lexicon/authors.ts';
import { roleBits } from '../../lexicon/roles.ts';
import { holds } from '../../snapshot/spans.ts';
import { isInside, upFrom } from '../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot } from '../../snapshot/types.ts';
import { rolesOf } from '../roles.ts';
import { findEmbeddedPosts } from '../thread/embedded-posts.ts';

/** A short block that may hold a name or a date. */
export interface BylineCandidate {
  block: Block;
  /** The block's text with a space between its nodes, which are often separated only by a margin. */
  text: string;
  /** The text of the previous block, which may be this one's label. */
  previous: string;
  /** The elements around the text that hold little else, innermost first. */
  elements: readonly ElementNode[];
}

const ELSEWHERE_ROLES = roleBits('related', 'sidebar', 'comments', 'reviews', 'figure');
/** A byline is looked for in this many short blocks before and after the title. */
const LINES_BEFORE = 4;
const LINES_AFTER = 14;
export const MAX_LINE_LENGTH = 200;

/** The blocks that may be a byline: those after the title, those before it, then closing lines further down. */
export function bylineBlocks({ blocks }: Snapshot, title: Block | undefined): Block[] {
  const isClosing = ({ text, index }: Block): boolean =>
    text.length <= MAX_LINE_LENGTH &&
    (SIGN_OFF_LABEL.test(blocks[index - 1]?.text ?? '') || (SIGN_OFF.test(text) && !SIGN_OFF_LABEL.test(text)));
  const closingLines = blocks.filter(isClosing);
  const near = title ? blocksAround(blocks, title) : [];
  // A page with many closing lines is a list of posts.
  return closingLines.length > 2 ? near : near.concat(closingLines.filter((block) => !isInSiteFooter(block, title)));
}

function blocksAround(blocks: readonly Block[], title: Block): Block[] {
  const after: Block[] = [];
  let paragraphs = 0;
  for (const block of blocks.slice(title.index + 1, title.index + 4 * LINES_AFTER)) {
    if (block.text.length > MAX_LINE_LENGTH) paragraphs++;
    else if (block.text) after.push(block);
    if (paragraphs > 2 || after.length >= LINES_AFTER) break;
  }
  const before = blocks.slice(Math.max(0, title.index - LINES_BEFORE), title.index).reverse();
  return [...after, ...before.filter(({ text }) => text && text.length <= MAX_LINE_LENGTH)];
}

/** Whether the line is in a menu, a caption, a side column, a quoted post, or a card with a linked heading of its own. */
export function isElsewhere(block: Block, title: Block | undefined, snapshot: Snapshot): boolean {
  if (findEmbeddedPosts(snapshot).some(({ element }) => holds(element, block) && !holds(element, title))) return true;
  for (let at: ElementNode | undefined = block.element; at?.parent && !holds(at, title); at = at.parent) {
    const className = at.attributes.class ?? '';
    const isEmbeddedPost =
      at.tag === 'blockquote' || (at.tag === 'a' && at.textLength > 80 && at.attributes.target === '_blank');
    if (at.tag === 'nav' || isEmbeddedPost) return true;
    if (AUTHOR_NAME.test(className)) continue;
    if (rolesOf(at, snapshot) & ELSEWHERE_ROLES || isCard(at, snapshot.elements)) return true;
  }
  return false;
}

export function isOtherCredit({ text, previous }: BylineCandidate): boolean {
  return OTHER_CREDIT.test(/by:?$/i.test(previous) ? previous : text);
}

/** A date in the site's footer is the day on which the whole site was built. */
function isInSiteFooter(block: Block, title: Block | undefined): boolean {
  const isFooter = ({ tag, attributes }: ElementNode): boolean =>
    tag === 'footer' || (attributes.class ?? attributes.id) === 'footer';
  return !isInside(block.element, /^article$/) && upFrom(block.element).some((at) => isFooter(at) && !holds(at, title));
}

export function isCard(element: ElementNode, elements: readonly ElementNode[]): boolean {
  if (element.textLength > 600 || element.end - element.index > 100) return false;
  return elements.slice(element.index, element.end).some(({ tag, parent, children, textLength, attributes }) => {
    if (textLength < 12 || !/^h[2-5]$/.test(tag) || AUTHOR_NAME.test(attributes.class ?? '')) return false;
    return [parent, parent?.parent, ...children].some((near) => near?.tag === 'a');
  });
}

export function candidateOf(block: Block, title: Block | undefined, { blocks }: Snapshot): BylineCandidate {
  const elements = new Set<ElementNode>();
  for (const { parent } of block.texts) {
    for (let at = parent; at.parent && at.textLength < 2 * MAX_LINE_LENGTH && !holds(at, title); at = at.parent)
      elements.add(at);
  }
  const pieces = block.texts.map(({ text }) => text).join(' ');
  return {
    block,
    text: pieces.replace(/\s+/g, ' ').replaceAll(' ,', ',').trim(),
    previous: blocks[block.index - 1]?.text ?? '',
    elements: [...elements].sort((a, b) => a.end - b.end || b.index - a.index),
  };
}
