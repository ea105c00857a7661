// A pager links to the other pages of one text, thread or list. `links.ts` collects the links that may belong to one,
// and `row.ts` weighs each row of them by its labels and by how its addresses differ from the page's own. This file
// decides whose pages a row turns, and picks the body's.
import { COMMENTS_ADDRESS, WIDGET_NAME } from '../../lexicon/pagers.ts';
import { roleBits } from '../../lexicon/roles.ts';
import { holds } from '../../snapshot/spans.ts';
import { HEADING_TAGS } from '../../snapshot/tags.ts';
import { upFrom } from '../../snapshot/tree.ts';
import { type ElementNode, type Kept, oncePerSnapshot, type Snapshot } from '../../snapshot/types.ts';
import { findHeadline } from '../headline.ts';
import { rolesOf } from '../roles.ts';
import { markupWords, plainLength } from '../thread/markup.ts';
import { type Discussion, keepsPosts } from '../thread/types.ts';

import { blocksOfRow } from './blocks.ts';
import { findPageLinks, isForeign, isLabelled, ownAddress, type PageLink, readLink } from './links.ts';
import { ENOUGH, groupLinks, type Row, readRow } from './row.ts';

export interface Pager {
  /** The addresses are absolute if the page's own is known, and have no fragment unless it is a route. */
  next?: string;
  previous?: string;
  /** This page's number from 1, if it is known. */
  number?: number;
  /** The other pages that the pager links to by number. */
  pages: ReadonlyMap<number, string>;
  /** The blocks that hold nothing but the pager, in every copy of it. */
  blocks: number[];
}

type PlacedThread = Pick<Discussion, 'role' | 'thread'>;

/** A pager with all its copies on the page. */
interface Candidate {
  pager: Pager;
  rows: Row[];
  /** Whether its address or the markup around it speaks of comments. */
  namesComments: boolean;
}

const SIDE_ROLES = roleBits('sidebar', 'overlay');
/** A box with this share of the page's text is a part of the layout, whatever it is called. */
const MIN_LAYOUT_SHARE = 0.25;
/** The comments' pager stands within this many blocks of the last comment. */
const NEARBY_BLOCKS = 30;
const MIN_TITLE_LENGTH = 20;
const MIN_PARAGRAPH_LENGTH = 100;
const MIN_ARTICLE_LENGTH = 500;

/** Returns undefined unless the body has other pages. Those of the comments count only if the comments are kept. */
export function findPager(
  snapshot: Snapshot,
  { kept, discussion }: { kept: Kept; discussion?: Discussion },
): Pager | undefined {
  const own = candidatesOf(snapshot).find((candidate) => !turnsComments(candidate, discussion));
  return own?.pager ?? (discussion && keepsPosts(discussion, kept) ? pagerOfThread(snapshot, discussion) : undefined);
}

export function pagerOfThread(snapshot: Snapshot, discussion: PlacedThread): Pager | undefined {
  return candidatesOf(snapshot).find((candidate) => discussion.role === 'body' || turnsComments(candidate, discussion))
    ?.pager;
}

function turnsComments({ rows, namesComments }: Candidate, discussion: PlacedThread | undefined): boolean {
  if (discussion?.role !== 'comments') return !discussion && namesComments;
  const { firstBlock, endBlock } = discussion.thread;
  return namesComments || rows.some((row) => row.firstBlock >= firstBlock && row.firstBlock < endBlock + NEARBY_BLOCKS);
}

/** Lists the page's pagers, the likeliest first. */
const candidatesOf = oncePerSnapshot((snapshot): Candidate[] => {
  // Selected text is a part by the user's own choice.
  if (snapshot.selection) return [];
  const links = findPageLinks(snapshot);
  const rows = groupLinks(links)
    .map((group) => readRow(group, snapshot))
    .filter(
      (row) =>
        row.weight >= ENOUGH && (row.next || row.previous) && !isAside(row, snapshot) && !turnsTeasers(row, snapshot),
    )
    .map((row) => ({ row, rank: row.weight + (4 * listOf(row).textLength) / (snapshot.root.textLength + 1) }))
    .sort((one, other) => other.rank - one.rank)
    .map(({ row }) => row);
  if (rows.length === 0) rows.push(...hiddenRow(new Set(links.map(({ href }) => href)), snapshot));

  const groups: Row[][] = [];
  for (const row of rows.slice(0, 20))
    if (!groups.find(([best]) => best && isCopy(row, best))?.push(row)) groups.push([row]);
  return groups.map((copies) => ({
    rows: copies,
    pager: join(copies, snapshot),
    namesComments: copies.every(
      (row) =>
        COMMENTS_ADDRESS.test((row.next ?? row.previous)?.href ?? '') ||
        boxesAround(row, snapshot).some((box) => rolesOf(box, snapshot) & roleBits('comments')),
    ),
  }));
});

/** The elements around a row, up to the first that is a part of the page's layout. */
function boxesAround({ box }: Row, snapshot: Snapshot): ElementNode[] {
  const headline = findHeadline(snapshot).block;
  return upFrom(box).filter(
    (around) => around.textLength < MIN_LAYOUT_SHARE * snapshot.root.textLength && !holds(around, headline),
  );
}

function isAside(row: Row, snapshot: Snapshot): boolean {
  // A site whose sections are `?page=1` and `?page=2` lists them in its menu.
  const isUnlabelled = !row.named && !row.links.some(isLabelled);
  const roles = SIDE_ROLES | (isUnlabelled ? roleBits('menu', 'header', 'footer') : 0);
  return boxesAround(row, snapshot).some(
    (box) => box.tag === 'aside' || rolesOf(box, snapshot) & roles || WIDGET_NAME.test(markupWords(box)),
  );
}

/** The box that holds the row and the items that it turns. */
function listOf({ box }: Row): ElementNode {
  return upFrom(box).find(({ textLength }) => textLength > box.textLength + MIN_PARAGRAPH_LENGTH) ?? box;
}

/** Whether the row turns a list of other stories that follows an article. */
function turnsTeasers(row: Row, snapshot: Snapshot): boolean {
  const list = listOf(row);
  const headline = findHeadline(snapshot).block;
  if (!headline) return false;
  const lengths = snapshot.blocks.slice(headline.index, list.firstBlock).map(plainLength);
  const article = lengths.reduce((sum, length) => sum + (length > MIN_PARAGRAPH_LENGTH ? length : 0), 0);
  if (article < MIN_ARTICLE_LENGTH) return false;
  const { step, address } = (row.next ?? row.previous) as PageLink;
  if (!step && isForeign(address, snapshot)) return true;
  if (boxesAround(row, snapshot).some((box) => rolesOf(box, snapshot) & roleBits('related'))) return true;
  const titles = snapshot.elements
    .slice(list.index, row.box.index)
    .filter(({ tag, textLength }) => (tag === 'a' || HEADING_TAGS.has(tag)) && textLength > MIN_TITLE_LENGTH);
  return titles.length > 1 && article > 2 * list.textLength;
}

/** Reads the links that the markup declares and the page does not show. Only their addresses can speak for them. */
function hiddenRow(shown: Set<string>, snapshot: Snapshot): Row[] {
  const links = (snapshot.head.neighbours ?? []).flatMap((href) =>
    shown.has(href) ? [] : (readLink(snapshot.root, href, {}, snapshot) ?? []),
  );
  // A front page may declare a second page that only repeats it.
  if (links.length === 0 || !ownAddress(snapshot).here?.get('')) return [];
  const row = { ...readRow(links, snapshot), firstBlock: -1, endBlock: -1 };
  return row.weight >= ENOUGH ? [row] : [];
}

function isCopy({ next, previous }: Row, { links }: Row): boolean {
  return links.some(({ url }) => url === next?.url || url === previous?.url);
}

function join(rows: Row[], snapshot: Snapshot): Pager {
  // A row that knows its number also knows whether a page follows. Other rows may each have one of the two links.
  const [best] = rows;
  const asked = best?.number && best.pages.size > 0 ? [best] : rows;
  return {
    next: asked.find(({ next }) => next)?.next?.url,
    previous: rows.find(({ previous }) => previous)?.previous?.url,
    number: rows.find(({ number }) => number)?.number,
    pages: new Map(
      rows.flatMap(({ pages }) => Array.from(pages, ([number, { url }]): [number, string] => [number, url])),
    ),
    blocks: [...new Set(rows.flatMap((row) => (row.firstBlock < 0 ? [] : blocksOfRow(row, snapshot))))].sort(
      (one, other) => one - other,
    ),
  };
}
