import { type CodeBlock, findCode } from '../recognize/code/code.ts';
import { isInlineBoilerplate, isPermalink } from '../recognize/inline-boilerplate.ts';
import type { KeptContent } from '../select/select.ts';
import { linksWithinPage, linkUrl } from '../shared/address/resolve.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { type ElementNode, isText, type Snapshot, type SnapshotNode, type TextNode } from '../snapshot/types.ts';
import type { Builder, DocumentOptions, MarkWriter, StructureReader } from './builder.ts';
import { readCode } from './code.ts';
import { equationReader } from './equation.ts';
import { type Container, Flow } from './flow.ts';
import { FootnoteReader, tidyReferences } from './footnotes.ts';
import { formatsInside, formatsOfFont } from './formats.ts';
import { headingReader } from './heading.ts';
import { readLeaf } from './leaves.ts';
import { itemReader, listReader, looseItemReader } from './list.ts';
import { type DocumentNode, linesOf } from './nodes.ts';
import { Posts } from './posts.ts';
import { quoteReader, verseReader } from './quote.ts';
import { Format } from './runs.ts';
import { tableReader } from './table.ts';
import { TabLabels } from './tabs.ts';

/** The first reader that matches an element reads it. */
const STRUCTURES: StructureReader[] = [
  looseItemReader,
  headingReader,
  itemReader,
  listReader,
  equationReader,
  tableReader,
  quoteReader,
  verseReader,
];

/** Markdown parsers drop content that is nested much deeper, so deeper lists and quotes are not indented further. */
const MAX_NESTING = 16;

/** Builds the top-level nodes of a document from the kept part of a snapshot. */
export function buildDocument(
  snapshot: Snapshot,
  keptContent: KeptContent,
  options: DocumentOptions,
  markWriter?: MarkWriter,
): DocumentNode[] {
  return new DocumentBuilder(snapshot, keptContent, options, markWriter).build();
}

class DocumentBuilder implements Builder {
  readonly snapshot: Snapshot;
  readonly keptContent: KeptContent;
  readonly options: DocumentOptions;
  readonly flow = new Flow();
  readonly posts: Posts;
  heading: ElementNode | undefined;
  readonly #skipped: Set<ElementNode>;
  /** The number of open lists, quotes and cells. */
  #nesting = 0;
  /** For each block, the number of kept blocks before it. */
  readonly #keptBefore: Uint32Array;
  readonly #code = new Map<ElementNode, CodeBlock>();
  readonly #footnotes: FootnoteReader;
  readonly #tabLabels: TabLabels;
  readonly #markWriter: MarkWriter | undefined;

  constructor(snapshot: Snapshot, keptContent: KeptContent, options: DocumentOptions, markWriter?: MarkWriter) {
    this.#markWriter = markWriter;
    this.snapshot = snapshot;
    this.keptContent = keptContent;
    this.options = options;
    this.posts = new Posts(snapshot, keptContent);
    this.#skipped = new Set(keptContent.omitted);
    this.#keptBefore = new Uint32Array(snapshot.blocks.length + 1);
    for (let block = 0, count = 0; block < snapshot.blocks.length; block++) {
      if (keptContent.kept[block]) count++;
      this.#keptBefore[block + 1] = count;
    }
    // Line numbers or a label may come before their code, so all code blocks are found before the walk.
    for (const code of findCode(snapshot, (element) => this.shows(element))) {
      if (!code.isProse) this.#code.set(code.element, code);
      for (const element of code.boilerplate) this.skip(element);
    }
    this.#footnotes = new FootnoteReader(this);
    this.#tabLabels = new TabLabels(this);
  }

  build(): DocumentNode[] {
    this.visit(this.snapshot.root);
    this.#footnotes.readRemaining();
    const nodes = withoutRedundantDividers(this.posts.group(this.flow.root.children));
    if (this.#footnotes.hasReferences) for (const line of linesOf(nodes)) line.runs = tidyReferences(line.runs);
    return nodes.concat(this.#markWriter?.footnotes() ?? []);
  }

  shows(element: ElementNode): boolean {
    return this.#keptBefore[element.endBlock] !== this.#keptBefore[element.firstBlock] && !this.#skipped.has(element);
  }

  skip(element: ElementNode): void {
    this.#skipped.add(element);
  }

  collect(kind: Container['kind'], element: ElementNode): Container {
    this.#nesting++;
    const container = this.flow.collect(kind, () => this.visitChildren(element));
    this.#nesting--;
    return container;
  }

  visit(node: SnapshotNode): void {
    if (!this.posts.trimmed.has(node) && !this.#footnotes.read(node)) this.#readNode(node);
    this.#markWriter?.leave(node, this);
  }

  visitChildren(element: ElementNode): void {
    for (const child of element.children) this.visit(child);
  }

  #readNode(node: SnapshotNode): void {
    if (isText(node)) {
      if (!this.keptContent.kept[node.block] || this.keptContent.omitted.has(node.parent)) return;
      if (this.#markWriter) for (const piece of this.#markWriter.cut(node, this)) this.#readText(piece);
      else this.#readText(node);
    } else if (this.shows(node) && !isInlineBoilerplate(node, this.snapshot)) {
      if (node.isBlock) this.#tabLabels.addBefore(node);
      this.#markWriter?.enter(node, this);
      this.#readElement(node);
    }
  }

  #readText({ text, block, whiteSpace, font }: TextNode): void {
    const outer = this.flow.styling;
    const formats = formatsOfFont(font, outer.formats, this.snapshot);
    const styling = formats === outer.formats ? outer : { formats, href: outer.href };
    const lines = whiteSpace === 'collapse' ? [text] : text.split('\n');
    for (let index = 0; index < lines.length; index++) {
      if (index > 0) this.flow.lineBreak();
      this.flow.text(lines[index] as string, block, styling);
    }
  }

  #readElement(element: ElementNode): void {
    const code = this.#code.get(element);
    const day = this.posts.days.get(element);
    if (code) readCode(code, this);
    else if (day) this.flow.text(day, element.firstBlock);
    else if (element.block >= 0) readLeaf(element, this);
    else if (element.tag !== 'a' || !isPermalink(element, this.heading)) this.#readParent(element);
  }

  #readParent(element: ElementNode): void {
    const { flow } = this;
    const outer = flow.styling;
    const href = element.tag === 'a' ? this.#targetOf(element) : '';
    const formats = formatsInside(element, href ? outer.formats | Format.link : outer.formats);
    if (href || formats !== outer.formats) flow.styling = { formats, href: href || outer.href };
    // Boxes inside a heading or a `pre` share one block, so they only need a space between them.
    if (element.isBlock) flow.space();
    if (element.tag === 'q') flow.text('“', element.firstBlock);
    if (!element.isBlock || this.posts.wrappers.has(element) || !this.#readStructure(element))
      this.visitChildren(element);
    if (element.tag === 'q') flow.text('”', element.endBlock - 1);
    if (element.isBlock) flow.space();
    flow.styling = outer;
  }

  #readStructure(element: ElementNode): boolean {
    for (const reader of STRUCTURES) {
      if (!reader.matches(element, this)) continue;
      return !(reader.nests && this.#nesting >= MAX_NESTING) && reader.read(element, this);
    }
    return false;
  }

  /** Returns an empty string for a link that leads nowhere, or for a heading's link within its own page. */
  #targetOf(link: ElementNode): string {
    const { href = '' } = link.attributes;
    const isOnHeading = this.heading !== undefined || link.children.some(({ tag }) => HEADING_TAGS.has(tag));
    if (href === '#' || (isOnHeading && linksWithinPage(href, link.baseUrl, this.snapshot.url))) return '';
    return linkUrl(href, link.baseUrl);
  }
}

/** Keeps a divider only between two nodes, and not before a footnote, since footnotes get their own. */
function withoutRedundantDividers(nodes: DocumentNode[]): DocumentNode[] {
  const result: DocumentNode[] = [];
  let divider: DocumentNode | undefined;
  for (const node of nodes) {
    if (node.kind === 'divider') {
      divider = node;
      continue;
    }
    if (divider && result.length > 0 && node.kind !== 'footnote') result.push(divider);
    divider = undefined;
    result.push(node);
  }
  return result;
}
