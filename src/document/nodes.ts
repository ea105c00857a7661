// The document: what was kept, as structures. It knows no output format, so nothing in it is escaped.
// A node has `runs`, or `children`, or neither. Code that only looks for text or links needs no more than that.
import type { Run } from './runs.ts';

interface Leaf {
  /** The snapshot's blocks that it was made from. */
  blocks: number[];
}

export interface Line extends Leaf {
  runs: Run[];
}

export interface Paragraph extends Line {
  kind: 'paragraph';
}

interface Heading extends Line {
  kind: 'heading';
  /** From 1 to 6. */
  level: number;
}

export interface Code extends Leaf {
  kind: 'code';
  text: string;
  /** Empty where the page names none. */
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
  /** All the items of a list have one, or none has. */
  number: number | undefined;
  /** Undefined where it is no task. */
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

/** One post of a discussion, byline first. Its replies follow it, one deeper. */
interface PostNode {
  kind: 'post';
  depth: number;
  children: DocumentNode[];
}

export interface Footnote {
  kind: 'footnote';
  label: string;
  children: DocumentNode[];
}

export type Alignment = 'center' | 'right' | undefined;

export interface Table {
  kind: 'table';
  /** Whether the first row labels the columns. */
  hasHeader: boolean;
  /** One for each column. */
  alignments: Alignment[];
  children: Row[];
}

export interface Row {
  kind: 'row';
  /** One for each column. */
  children: Cell[];
}

export interface Cell extends Line {
  kind: 'cell';
}

export type DocumentNode =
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
  | Cell;

/** The nodes with no children, in reading order. */
export function leavesOf(
  nodes: readonly DocumentNode[],
  leaves: (DocumentNode & Leaf)[] = [],
): (DocumentNode & Leaf)[] {
  for (const node of nodes) {
    if ('children' in node) leavesOf(node.children, leaves);
    else leaves.push(node);
  }
  return leaves;
}

export function linesOf(nodes: readonly DocumentNode[]): Line[] {
  return leavesOf(nodes).filter((leaf) => 'runs' in leaf);
}

export function runsOf(node: DocumentNode | undefined): Run[] {
  return node && 'runs' in node ? node.runs : [];
}
