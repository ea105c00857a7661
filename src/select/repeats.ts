import { weightedLength } from '../lexicon/characters.ts';
import { isMarkedHeading } from '../recognize/heading.ts';
import { withoutFragment } from '../shared/address/compare.ts';
import { hash } from '../shared/hash.ts';
import { PREFORMATTED_TAGS } from '../snapshot/tags.ts';
import { upFrom } from '../snapshot/tree.ts';
import type { Block, ElementNode, Kept, Snapshot } from '../snapshot/types.ts';

/** The record of a saved page, for finding text that its site repeats. It holds 32-bit hashes and a length, no text. */
export interface Fingerprint {
  /** The hash of the address, or 0 if that is unknown. */
  page: number;
  /** The hash of the title and main heading, or 0 if the page has neither. */
  title: number;
  /** The hash of each block's text and tag path, for at most `MAX_FINGERPRINT_BLOCKS` blocks. */
  blocks: number[];
  /** The length of the clipped text among those blocks. */
  length: number;
}

export const MAX_FINGERPRINT_BLOCKS = 300;

/** Two pages that share more than this of the shorter text are one article. Equal titles lower the limit. */
const SAME_ARTICLE_SHARE = 0.6;
const SAME_TITLE_SHARE = 0.3;
/** A repeat is at the clip's edge if at most this share of the page's own text lies beyond it. */
const EDGE_SHARE = 0.1;
/** Shorter repeats are stock phrases, such as "Serves four". */
const MIN_LENGTH_AT_EDGE = 40;
const MIN_LENGTH_INSIDE = 100;
/** Text in these tags recurs because the subject does: an ingredient, a parameter, a table's header. */
const ITEM_TAGS = /^(li|dt|dd|code)$/;
const CELL_TAGS = /^(td|th|caption)$/;

export function fingerprintPage(snapshot: Snapshot, kept: Kept): Fingerprint {
  const keptBlocks = snapshot.blocks.filter((block) => kept[block.index]);
  const clipped = firstAndLast(keptBlocks, MAX_FINGERPRINT_BLOCKS);
  // Text that was left out here may get into the next page's clip.
  const leftOut = snapshot.blocks.filter(
    (block) => !kept[block.index] && weightedLength(block.text) >= MIN_LENGTH_AT_EDGE,
  );
  const blocks = [...clipped, ...firstAndLast(leftOut, MAX_FINGERPRINT_BLOCKS - clipped.length)];
  return {
    ...pageHashes(snapshot),
    blocks: [...new Set(blocks.map(hashBlock))],
    length: totalLength(clipped),
  };
}

/** Returns the kept blocks that other pages of the site have in the same place, except those that may be content. */
export function findRepeats(snapshot: Snapshot, kept: Kept, others: readonly Fingerprint[]): number[] {
  const clipped = snapshot.blocks.filter((block) => kept[block.index]);
  const hashes = clipped.map(hashBlock);
  const length = totalLength(clipped);
  const { page, title } = pageHashes(snapshot);

  const repeated = new Set<Block>();
  for (const other of others) {
    if (page !== 0 && other.page === page) continue;
    const known = new Set(other.blocks);
    const shared = clipped.filter((_, index) => known.has(hashes[index] as number));
    const limit = title !== 0 && other.title === title ? SAME_TITLE_SHARE : SAME_ARTICLE_SHARE;
    if (totalLength(shared) > limit * Math.min(length, other.length)) continue;
    for (const block of shared) repeated.add(block);
  }
  // A page that gathers several articles repeats each of them a little.
  if (totalLength([...repeated]) > SAME_ARTICLE_SHARE * length) return [];
  for (const block of repeatedCards(clipped, repeated)) repeated.delete(block);
  return groupRepeats(clipped, repeated)
    .flatMap(boilerplateIn)
    .map((block) => block.index);
}

/** Two listings may show the same product. Its card has the same markup as the cards that are not repeated. */
function repeatedCards(clipped: Block[], repeated: Set<Block>): Block[] {
  const ownParents = new Map<string, ElementNode | undefined>();
  const styled = clipped.filter(({ element }) => element.attributes.class || element.parent?.attributes.class);
  const markupOf = ({ element }: Block): string =>
    `${element.depth} ${element.tag} ${element.attributes.class} ${element.parent?.attributes.class}`;
  const cardMarkups = new Set<string>();
  for (const block of styled) {
    if (repeated.has(block)) continue;
    const markup = markupOf(block);
    if (!ownParents.has(markup)) ownParents.set(markup, block.element.parent);
    else if (ownParents.get(markup) !== block.element.parent) cardMarkups.add(markup);
  }
  return styled.filter((block) => repeated.has(block) && cardMarkups.has(markupOf(block)));
}

interface RepeatGroup {
  blocks: Block[];
  /** The share of the page's own text that comes before these neighbouring blocks. */
  position: number;
}

function groupRepeats(clipped: Block[], repeated: Set<Block>): RepeatGroup[] {
  const ownLength = totalLength(clipped.filter((block) => !repeated.has(block)));
  const groups: RepeatGroup[] = [];
  let before = 0;
  for (const [place, block] of clipped.entries()) {
    if (!repeated.has(block)) before += weightedLength(block.text);
    else if (repeated.has(clipped[place - 1] as Block)) groups.at(-1)?.blocks.push(block);
    else groups.push({ blocks: [block], position: before / ownLength });
  }
  return groups;
}

function boilerplateIn({ blocks, position }: RepeatGroup): Block[] {
  const isAtEdge = position <= EDGE_SHARE || position >= 1 - EDGE_SHARE;
  const prose = blocks.filter((block) => !isLabel(block) && !isData(block));
  if (totalLength(prose) < (isAtEdge ? MIN_LENGTH_AT_EDGE : MIN_LENGTH_INSIDE)) return [];
  // A heading is dropped only with a whole box after the article, such as "About the author".
  const dropped = new Set(prose);
  const first = blocks[0]?.index ?? 0;
  const headsDroppedBox = ({ element }: Block): boolean => {
    const box = element.parent;
    if (position < 1 || !box || box.tag === 'section' || box.firstBlock < first) return false;
    const inside = blocks.filter(({ index }) => index > element.firstBlock && index < box.endBlock);
    return inside.length > 0 && inside.every((block) => dropped.has(block));
  };
  return blocks.filter((block) => dropped.has(block) || (isLabel(block) && headsDroppedBox(block)));
}

function isLabel({ element }: Block): boolean {
  return isMarkedHeading(element) || element.tag === 'summary';
}

function isData({ element, texts, media }: Block): boolean {
  if (media.some((node) => node.formula)) return true;
  if (texts.some((text) => text.whiteSpace === 'keep') && element.tag !== 'p') return true;
  if (texts.length > 0 && texts.every((text) => text.parent.tag === 'code')) return true;
  // Old pages lay everything out in cells, so only a cell close by counts.
  if (CELL_TAGS.test(element.tag) || CELL_TAGS.test(element.parent?.tag ?? '')) return true;
  return upFrom(element).some(({ tag }) => ITEM_TAGS.test(tag) || PREFORMATTED_TAGS.has(tag));
}

function pageHashes({ url, head, blocks }: Snapshot): Pick<Fingerprint, 'page' | 'title'> {
  const address = withoutFragment(url);
  // Some sites give every page one title, or one heading, but hardly both.
  const title = head.title + (blocks.find((block) => block.element.tag === 'h1')?.text ?? '');
  return { page: address ? hash(address) : 0, title: title ? hash(title) : 0 };
}

function hashBlock({ element, text, media }: Block): number {
  const tagPath = upFrom(element).map(({ tag }) => tag);
  return hash(`${tagPath} ${text || media.map((node) => node.attributes.src).join()}`);
}

function totalLength(blocks: Block[]): number {
  return blocks.reduce((sum, block) => sum + weightedLength(block.text), 0);
}

/** Takes `count` blocks from the start and the end, where repeats are most common. */
function firstAndLast(blocks: Block[], count: number): Block[] {
  const half = Math.floor(count / 2);
  return blocks.length <= count ? blocks : blocks.toSpliced(half, blocks.length - count);
}
