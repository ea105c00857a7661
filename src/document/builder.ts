import type { KeptContent } from '../select/select.ts';
import type { ElementNode, Snapshot, SnapshotNode, TextNode } from '../snapshot/types.ts';
import type { Container, Flow } from './flow.ts';
import type { DocumentNode } from './nodes.ts';
import type { Posts } from './posts.ts';

export interface DocumentOptions {
  images: boolean;
  inPageImages?: boolean;
}

/** The walk over the kept part of a snapshot, as the reader of one structure sees it. */
export interface Builder {
  readonly snapshot: Snapshot;
  readonly keptContent: KeptContent;
  readonly options: DocumentOptions;
  readonly flow: Flow;
  readonly posts: Posts;
  /** The heading that is being read. */
  heading: ElementNode | undefined;
  /** Whether anything in the element goes into the document. */
  shows(element: ElementNode): boolean;
  /** Leaves an element out although its block is kept. */
  skip(element: ElementNode): void;
  visit(node: SnapshotNode): void;
  visitChildren(element: ElementNode): void;
  /** Reads the element's children into a new container, and does not add that to the flow. */
  collect(kind: Container['kind'], element: ElementNode): Container;
}

/** Follows one walk, and writes the user's marks into its document. */
export interface MarkWriter {
  /** Splits the text where marks start and end. The caller must read each piece before it asks for the next. */
  cut(text: TextNode, builder: Builder): Iterable<TextNode>;
  /** The walk calls this before it reads an element. */
  enter(element: ElementNode, builder: Builder): void;
  /** The walk calls this after every node, even a skipped one. */
  leave(node: SnapshotNode, builder: Builder): void;
  /** Returns the footnotes that hold the user's comments on the marks. */
  footnotes(): DocumentNode[];
}
