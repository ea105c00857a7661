import { type CodeBlock, findCode } from '../recognize/code/code.ts';
import { headingLevelOf } from '../recognize/heading.ts';
import { isInlineBoilerplate } from '../recognize/inline-boilerplate.ts';
import { isList } from '../recognize/list.ts';
import { findLooseItems } from '../recognize/loose-list.ts';
import { isPermalink } from '../recognize/permalink.ts';
import { isTable } from '../recognize/table.ts';
import type { KeptContent } from '../select/select.ts';
import { linksWithinPage, linkUrl } from '../shared/address/resolve.ts';
import { runningSums } from '../shared/sums.ts';
import { type ElementNode, isText, type Snapshot, type SnapshotNode, type TextNode } from '../snapshot/types.ts';
import type { Builder, DocumentOptions, MarkWriter } from './builder.ts';
import { readCode } from './code.ts';
import { readCutAddress } from './cut-address.ts';
import { type Container, Flow } from './flow.ts';
import { FootnoteReader, tidyReferences, withoutFootnoteHeadings } from './footnotes.ts';
import { formatsInside, formatsOfFont } from './formats.ts';
import { readHeading } from './heading.ts';
import { readLeaf } from './leaves.ts';
import { readItem, readList, readLooseItem } from './list.ts';
import { type DocumentNode, linesOf } from './nodes.ts';
import { Posts } from './posts.ts';
import { isQuote, readQuote, readVerse } from './quote.ts';
import { Format } from './runs.ts';
import { readEquations, readTable } from './table.ts';
import { addTabLabel, takeTabLabels } from './tabs.ts';
import { readTitleButton } from './title-button.ts';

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
  readonly #keptBefore: Float64Array;
  readonly #code = new Map<ElementNode, CodeBlock>();
  readonly #footnotes: FootnoteReader;
  /** The label of each tab, by its panel. */
  readonly #tabLabels: Map<ElementNode, ElementNode>;
  readonly #markWriter: MarkWriter | undefined;

  constructor(snapshot: Snapshot, keptContent: KeptContent, options: DocumentOptions, markWriter?: MarkWriter) {
    this.#markWriter = markWriter;
    this.snapshot = snapshot;
    this.keptContent = keptContent;
    this.options = options;
    this.posts = new Posts(snapshot, keptContent);
    this.#skipped = new Set(keptContent.omitted);
    this.#keptBefore = runningSums(snapshot.blocks, ({ index }) => (keptContent.kept[index] ? 1 : 0));
    // Line numbers or a label may come before their code, so all code blocks are found before the walk.
    for (const code of findCode(snapshot, (element) => this.shows(element))) {
      if (!code.isProse) this.#code.set(code.element, code);
      for (const element of code.boilerplate) this.skip(element);
    }
    this.#footnotes = new FootnoteReader(this);
    this.#tabLabels = takeTabLabels(this);
  }

  build(): DocumentNode[] {
    this.visit(this.snapshot.root);
    this.#footnotes.readRemaining();
    const grouped = withoutFootnoteHeadings(this.posts.group(this.flow.root.children), this.snapshot);
    const nodes = withoutRedundantDividers(grouped);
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
      if (node.isBlock) addTabLabel(this.#tabLabels.get(node), this);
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
    else if (!isPermalink(element, this.heading)) this.#readParent(element);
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
    const isRead = element.isBlock && !this.posts.wrappers.has(element) && this.#readStructure(element);
    if (!isRead && !readTitleButton(element, this) && !readCutAddress(element, href, this)) this.visitChildren(element);
    if (element.tag === 'q') flow.text('”', element.endBlock - 1);
    if (element.isBlock) flow.space();
    flow.styling = outer;
  }

  /** Adds the element to the flow as the first structure that it is. Returns false if it is only a plain box. */
  #readStructure(element: ElementNode): boolean {
    const canNest = this.#nesting < MAX_NESTING;
    const looseItem = findLooseItems(this.snapshot).get(element);
    if (looseItem) return canNest && readLooseItem(looseItem, this);
    const level = headingLevelOf(element, this.snapshot);
    if (level > 0) return readHeading(element, level, this);
    if (element.tag === 'li') return canNest && readItem(element, this);
    if (isList(element)) return canNest && readList(element, this);
    if (readEquations(element, this)) return true;
    if (isTable(element)) return canNest && readTable(element, this);
    if (isQuote(element, this)) return canNest && readQuote(element, this);
    return readVerse(element, this);
  }

  /** Returns an empty string for a link that leads nowhere, or for a heading's link within its own page. */
  #targetOf(link: ElementNode): string {
    const { href = '' } = link.attributes;
    const isOnHeading = this.heading !== undefined || this.#wrapsHeading(link);
    if (href === '#' || (isOnHeading && linksWithinPage(href, link.baseUrl, this.snapshot.url))) return '';
    return linkUrl(href, link.baseUrl);
  }

  #wrapsHeading(link: ElementNode): boolean {
    const first = this.snapshot.blocks[link.firstBlock]?.element;
    return first !== undefined && first.index > link.index && headingLevelOf(first, this.snapshot) > 0;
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
