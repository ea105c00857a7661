// Joins the pages of one text, thread or list into one document.
import { plainTextOf, sourceBlocksOf } from '../document/contents.ts';
import type { DocumentNode, List, Table } from '../document/nodes.ts';
import { Footnotes } from './footnotes.ts';
import { headingOf } from './notice.ts';
import { keyOf, repeatedAtEnd, repeatedAtStart, repeatedPosts } from './repeated.ts';
import { addedTitle } from './titles.ts';

export interface PageDocument {
  title: string;
  nodes: readonly DocumentNode[];
  /** This is added to the page's blocks, which sets them apart from those of the other pages. */
  offset: number;
  pagerBlocks?: readonly number[];
  /** The blocks that the user has kept. They stay even if they repeat. */
  restored?: readonly number[];
}

export interface Joined {
  nodes: DocumentNode[];
  /** The pagers, and the nodes that another page has too. */
  dropped: DocumentNode[];
}

interface Part {
  title: string;
  /** The nodes without dividers, as they are compared between pages. */
  content: DocumentNode[];
  nodes: DocumentNode[];
}

/** A node in place of a page, such as the notice of a failure, goes in as it is. */
export function joinPages(pages: readonly (PageDocument | DocumentNode)[]): Joined {
  const footnotes = new Footnotes();
  const dropped = new Set<DocumentNode>();
  const restored = blocksOf(pages, 'restored');
  const pagers = blocksOf(pages, 'pagerBlocks');
  const parts = pages.map((page): Part | DocumentNode => {
    if ('kind' in page) return page;
    const nodes = footnotes.take(page.nodes, page.offset);
    for (const node of nodes) if (liesWithin(node, pagers)) dropped.add(node);
    return { title: page.title, nodes, content: nodes.filter((node) => node.kind !== 'divider' && !dropped.has(node)) };
  });
  const read = parts.filter((part): part is Part => !('kind' in part));
  for (const node of repeatsIn(read)) dropped.add(node);
  for (const node of dropped) if (sourceBlocksOf(node).some((block) => restored.has(block))) dropped.delete(node);

  const nodes: DocumentNode[] = [];
  for (const part of parts) {
    if ('kind' in part) nodes.push(part);
    else addPage(nodes, [...headingFor(part, read[0] as Part), ...part.nodes.filter((node) => !dropped.has(node))]);
  }
  return { nodes: nodes.concat(footnotes.without([...dropped], nodes)), dropped: [...dropped] };
}

function blocksOf(pages: readonly (PageDocument | DocumentNode)[], list: 'restored' | 'pagerBlocks'): Set<number> {
  return new Set(pages.flatMap((page) => ('kind' in page ? [] : (page[list] ?? []).map((at) => at + page.offset))));
}

function liesWithin(node: DocumentNode, blocks: ReadonlySet<number>): boolean {
  const own = sourceBlocksOf(node);
  return own.length > 0 && own.every((block) => blocks.has(block));
}

/** What starts every page stays on the first, and what ends every page stays on the last. */
function repeatsIn(parts: Part[]): Set<DocumentNode> {
  const repeats = new Set<DocumentNode>();
  const posts = new Set<string>();
  const addAll = (nodes: DocumentNode[]): void => {
    for (const node of nodes) repeats.add(node);
  };
  for (const [index, { content }] of parts.entries()) {
    for (const other of new Set(index > 0 ? [parts[0], parts[index - 1]] : []))
      addAll(repeatedAtStart(content, other?.content ?? []));
    addAll(repeatedPosts(content, posts));
    for (const node of content) if (node.kind === 'post') posts.add(keyOf(node));
  }
  // Only the copies that are still in count here, so that a node which both starts and ends a page stays once.
  const remaining = parts.map(({ content }) => content.filter((node) => !repeats.has(node)));
  for (const [index, nodes] of remaining.entries()) addAll(repeatedAtEnd(nodes, remaining[index + 1] ?? []));
  return repeats;
}

/** A page's headline is not in its body, so a page that has one of its own would lose it. */
function headingFor({ title, content }: Part, first: Part): DocumentNode[] {
  const added = addedTitle(title, first.title);
  const isThere = content.slice(0, 3).some((node) => node.kind === 'heading' && plainTextOf([node]).includes(added));
  return added && !isThere ? [headingOf(added, 2)] : [];
}

function addPage(joined: DocumentNode[], nodes: DocumentNode[]): void {
  const start = nodes.findIndex(({ kind }) => kind !== 'divider');
  const [last, first] = [joined.at(-1), nodes[start]];
  if (!first) return;
  const whole = last && continued(last, first);
  if (whole) joined[joined.length - 1] = whole;
  else if (last && last.kind !== 'heading' && first.kind === 'post' && first.depth === 0)
    joined.push({ kind: 'divider', blocks: [] });
  for (const node of nodes.slice(whole ? start + 1 : start))
    if (node.kind !== 'divider' || joined.at(-1)?.kind !== 'divider') joined.push(node);
  if (joined.at(-1)?.kind === 'divider') joined.pop();
}

/** Returns one list or table if the second node goes on with the first. */
function continued(last: DocumentNode, next: DocumentNode): DocumentNode | undefined {
  if (last.kind === 'list' && next.kind === 'list') return continuedList(last, next);
  return last.kind === 'table' && next.kind === 'table' ? continuedTable(last, next) : undefined;
}

function continuedList(last: List, next: List): List | undefined {
  const [end, start] = [last.children.at(-1)?.number, next.children[0]?.number];
  const goesOn = end === undefined || start === undefined ? end === start : start > end;
  return goesOn ? { ...last, children: [...last.children, ...next.children] } : undefined;
}

function continuedTable(last: Table, next: Table): Table | undefined {
  const [header, nextHeader] = [last.children[0], next.children[0]];
  const hasSameHeader = header !== undefined && nextHeader !== undefined && keyOf(header) === keyOf(nextHeader);
  if (last.alignments.length !== next.alignments.length || (next.hasHeader && !hasSameHeader)) return undefined;
  return { ...last, children: [...last.children, ...next.children.slice(next.hasHeader ? 1 : 0)] };
}
