// A document is the selection as a tree of typed nodes. It knows no output format, so nothing in it is escaped.
// A node has `runs`, `children` or neither, so code that only looks for text or links can ignore its kind.
import { isGap, type Run } from './runs.ts';

interface Leaf {
  /** The indexes of the snapshot's blocks that the node was made from. */
  blocks: number[];
}

export interface Line extends Leaf {
  runs: Run[];
  /** The name by which a link finds the line. A block id is Obsidian's kind of anchor. */
  anchor?: { id: string; isBlockId: boolean };
}

export interface Paragraph extends Line {
  kind: 'paragraph';
}

interface Heading extends Line {
  kind: 'heading';
  /** The level is from 1 to 6. */
  level: number;
}

export interface Code extends Leaf {
  kind: 'code';
  text: string;
  /** The language is empty if the page names none. */
  language: string;
}

/** A formula on lines of its own. */
interface DisplayFormula extends Leaf {
  kind: 'formula';
  tex: string;
}

interface Divider extends Leaf {
  kind: 'divider';
}

export interface List {
  kind: 'list';
  children: Item[];
}

export interface Item {
  kind: 'item';
  /** Either all the items of a list have a number, or none has. */
  number: number | undefined;
  /** The state of the item's check box, if it has one. */
  checked: boolean | undefined;
  children: DocumentNode[];
}

interface Quote {
  kind: 'quote';
  children: DocumentNode[];
}

interface Callout {
  kind: 'callout';
  /** `NOTE`, `TIP`, `IMPORTANT`, `WARNING` or `CAUTION`, in the page's own case where its title is that word. */
  type: string;
  children: DocumentNode[];
}

/** One post of a discussion. Its replies follow it, one deeper. */
interface PostNode {
  kind: 'post';
  depth: number;
  /** Whether the first child names the author and the date. */
  hasByline?: boolean;
  children: DocumentNode[];
}

export interface Footnote {
  kind: 'footnote';
  label: string;
  children: DocumentNode[];
}

export type Alignment = 'center' | 'right' | undefined;

/** A table has one alignment for each column, and each row has one cell for each column. */
export interface Table {
  kind: 'table';
  /** Whether the first row labels the columns. */
  hasHeader: boolean;
  alignments: Alignment[];
  children: Row[];
}

export interface Row {
  kind: 'row';
  children: Cell[];
}

export interface Cell extends Line {
  kind: 'cell';
}

interface TranscriptPart {
  /** This is set on the top nodes of a transcript and on the heading over them, which a template can place itself. */
  transcript?: 'text' | 'heading';
}

export type DocumentNode = TranscriptPart &
  (
    | Paragraph
    | Heading
    | Code
    | DisplayFormula
    | Divider
    | List
    | Item
    | Quote
    | Callout
    | PostNode
    | Footnote
    | Table
    | Row
    | Cell
  );

type LeafNode = DocumentNode & Leaf;

/** The nodes with no children, in reading order. */
export function leavesOf(nodes: readonly DocumentNode[], leaves: LeafNode[] = []): LeafNode[] {
  for (const node of nodes) {
    if ('children' in node) leavesOf(node.children, leaves);
    else leaves.push(node);
  }
  return leaves;
}

export function linesOf(nodes: readonly DocumentNode[]): Line[] {
  return leavesOf(nodes).filter((leaf) => 'runs' in leaf);
}

/** Copies a document, with each run passed through `change`. */
export function mapRuns(nodes: readonly DocumentNode[], change: (run: Run) => Run): DocumentNode[] {
  return nodes.map((node) => {
    if ('children' in node) return { ...node, children: mapRuns(node.children, change) } as DocumentNode;
    return 'runs' in node ? { ...node, runs: node.runs.map(change) } : node;
  });
}

export function runsOf(node: DocumentNode | undefined): Run[] {
  return node && 'runs' in node ? node.runs : [];
}

/** Removes the first node's first run with the gap after it, and the node too if that empties it. */
export function dropFirstRun(nodes: DocumentNode[]): void {
  const runs = runsOf(nodes[0]);
  runs.splice(0, runs[1] && isGap(runs[1]) ? 2 : 1);
  if (runs.length === 0) nodes.shift();
}

export const MAX_HEADING_LEVEL = 6;

/** Returns the level of the highest heading, or `MAX_HEADING_LEVEL` if there is none. */
export function topLevelOf(nodes: readonly DocumentNode[]): number {
  return nodes.reduce((least, node) => Math.min(least, 'level' in node ? node.level : least), MAX_HEADING_LEVEL);
}
