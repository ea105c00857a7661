import { linkUrl } from '../recognize/address.ts';
import type { Extent } from '../select/select.ts';
import { findFootnotes, isSamePage } from '../snapshot/footnotes.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import {
  type ElementNode,
  isText,
  type Kept,
  type Snapshot,
  type SnapshotNode,
  type TextNode,
} from '../snapshot/types.ts';
import { findCode } from './code-finder.ts';
import { Flow } from './flow.ts';
import { FootnoteWriter } from './footnotes.ts';
import { writeCode, writeLeaf } from './leaves.ts';
import { layOutLists } from './list.ts';
import { isFurniture, isPermalink, marksInside } from './marks.ts';
import { writeStructure } from './structure.ts';
import { type CleanNode, Mark } from './tree.ts';
import type { MarkdownStyle } from './types.ts';

/** Walks the kept part of a snapshot and writes the clean tree. */
export class Walker {
  readonly flow = new Flow();
  readonly elements: ElementNode[];
  readonly kept: Kept;
  readonly omitted: ReadonlySet<ElementNode>;
  readonly style: MarkdownStyle;
  /** Nodes that are left out although their block is kept. */
  readonly skipped = new Set<SnapshotNode>();
  /** The heading that is being written. */
  heading: ElementNode | undefined;
  /** How many lists, quotes and cells are open. */
  nesting = 0;
  private readonly snapshot: Snapshot;
  /** For each block, how many before it are kept. */
  private readonly keptBefore: Uint32Array;
  private readonly code: Map<ElementNode, string>;
  private readonly footnotes: FootnoteWriter;

  constructor(snapshot: Snapshot, { kept, omitted }: Extent, style: MarkdownStyle) {
    this.omitted = omitted;
    this.snapshot = snapshot;
    this.elements = snapshot.elements;
    this.kept = kept;
    this.style = style;
    this.keptBefore = new Uint32Array(snapshot.blocks.length + 1);
    for (let block = 0, count = 0; block < snapshot.blocks.length; block++) {
      if (kept[block]) count++;
      this.keptBefore[block + 1] = count;
    }
    this.code = findCode(snapshot, (element) => this.shows(element), this.skipped);
    this.footnotes = new FootnoteWriter(findFootnotes(snapshot), this);
  }

  /** The top-level pieces of the body. */
  read(): CleanNode[] {
    this.visit(this.snapshot.root);
    this.footnotes.writeRemaining();
    layOutLists(this.flow.root);
    return withoutSpareRules(this.flow.root.childNodes);
  }

  /** Whether anything in the element is kept. */
  shows(element: ElementNode): boolean {
    return (
      this.keptBefore[element.endBlock] !== this.keptBefore[element.firstBlock] &&
      !this.skipped.has(element) &&
      !this.omitted.has(element)
    );
  }

  /** A new node that holds the content of `element`. */
  collect(name: string, element: ElementNode): CleanNode {
    this.nesting++;
    const node = this.flow.collect(name, () => this.visitChildren(element));
    this.nesting--;
    return node;
  }

  visit(node: SnapshotNode): void {
    if ((!isText(node) && this.omitted.has(node)) || this.footnotes.write(node)) return;
    if (isText(node)) {
      if (this.kept[node.block] && !this.skipped.has(node)) this.writeText(node);
    } else if (this.shows(node) && !isFurniture(node)) {
      this.writeElement(node);
    }
  }

  visitChildren(element: ElementNode): void {
    for (const child of element.children) this.visit(child);
  }

  private writeText({ text, block, whiteSpace }: TextNode): void {
    const lines = whiteSpace === 'collapse' ? [text] : text.split('\n');
    for (let index = 0; index < lines.length; index++) {
      if (index > 0) this.flow.lineBreak();
      this.flow.text(lines[index] as string, block);
    }
  }

  private writeElement(element: ElementNode): void {
    const language = this.code.get(element);
    if (language !== undefined) writeCode(element, language, this);
    else if (element.block >= 0) writeLeaf(element, this);
    else this.writeParent(element);
  }

  private writeParent(element: ElementNode): void {
    const { flow } = this;
    const { marks, href } = flow;
    if (element.tag === 'a' && !this.enterLink(element)) return;

    flow.marks = marksInside(element, flow.marks);
    // Boxes inside a heading or a `pre` share their block, and only need keeping apart.
    if (element.isBlock) flow.space();
    if (element.tag === 'q') flow.text('“', element.firstBlock);
    if (!writeStructure(element, this)) this.visitChildren(element);
    if (element.tag === 'q') flow.text('”', element.endBlock - 1);
    if (element.isBlock) flow.space();
    flow.marks = marks;
    flow.href = href;
  }

  /** Returns false if the link is to be left out, text and all. */
  private enterLink(link: ElementNode): boolean {
    if (isPermalink(link, this.heading)) return false;
    const { href = '' } = link.attributes;
    const pointsAtHeading = this.heading !== undefined || link.children.some(({ tag }) => HEADING_TAGS.has(tag));
    if (href === '#' || (pointsAtHeading && isSamePage(href, link.baseUrl, this.snapshot.url))) return true;
    const url = linkUrl(href, link.baseUrl);
    if (url) {
      this.flow.marks |= Mark.link;
      this.flow.href = url;
    }
    return true;
  }
}

/** A rule separates two things, and footnotes get one of their own. */
function withoutSpareRules(nodes: CleanNode[]): CleanNode[] {
  const result: CleanNode[] = [];
  let rule: CleanNode | undefined;
  for (const node of nodes) {
    if (node.nodeName === 'HR') {
      rule = node;
      continue;
    }
    if (rule && result.length > 0 && node.nodeName !== 'NOTE') result.push(rule);
    rule = undefined;
    result.push(node);
  }
  return result;
}
