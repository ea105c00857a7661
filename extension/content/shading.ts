import type { Dropped } from '../../src/account/dropped.ts';
import { contentOf, type KeptContent } from '../../src/select/select.ts';
import { selectedSpans } from '../../src/snapshot/range.ts';
import type { Block, Snapshot, SnapshotNode } from '../../src/snapshot/types.ts';
import { holdStyle } from '../in-page/controls.ts';
import { SHADING_CSS, SHADING_NAME } from '../messaging/highlight-style.ts';
import { blocksInView, documentsOf } from './in-view.ts';

/** CSS highlights do not paint images, so an animation outlines them without changing the DOM. */
const OUTLINE = 'rgb(22 170 120 / 0.85) solid 3px';

/** The browser visits every range on each DOM change, so a page with more ranges is painted only near the viewport. */
const MAX_RANGES = 5000;

interface Paint {
  ranges: { highlight: Highlight; range: StaticRange }[];
  outlines: Animation[];
}

/** Paints the kept blocks. A slider move touches only the blocks whose state has changed. */
export class Shading {
  /** Each iframe's document needs a `Highlight` of its own. */
  readonly #highlights = new Map<Document, Highlight>();
  readonly #painted = new Map<number, Paint>();
  #shown: { snapshot: Snapshot; keptContent: KeptContent; ranges: Range[] | undefined } | undefined;
  /** On a long page, this flags the blocks near the viewport. */
  #inView: Uint8Array | undefined;
  #dropped: ReadonlyMap<number, Dropped[]> = new Map();
  #lifetime = new AbortController();

  /** `ranges` are the user's selection, which may hold only parts of a text. */
  show(snapshot: Snapshot, keptContent: KeptContent, ranges?: Range[]): void {
    if (snapshot !== this.#shown?.snapshot) this.#start(snapshot);
    else if (keptContent.omitted !== this.#shown.keptContent.omitted)
      for (const block of this.#painted.keys()) this.#erase(block);
    this.#shown = { snapshot, keptContent, ranges };
    this.#paint();
  }

  /** Leaves unshaded what the document drops of the kept blocks. */
  leaveOut(dropped: ReadonlyMap<number, Dropped[]>): void {
    const changed = [...this.#dropped.keys(), ...dropped.keys()];
    if (changed.length === 0) return;
    for (const block of changed) this.#erase(block);
    this.#dropped = dropped;
    this.#paint();
  }

  clear(): void {
    for (const { outlines } of this.#painted.values()) for (const outline of outlines) outline.cancel();
    for (const [owner, highlight] of this.#highlights) {
      highlight.clear();
      // The side panel may have shaded the page just before the popup closed.
      const registry = owner.defaultView?.CSS.highlights;
      if (registry?.get(SHADING_NAME) === highlight) registry.delete(SHADING_NAME);
    }
    this.#lifetime.abort();
    this.#shown = undefined;
    this.#inView = undefined;
    this.#dropped = new Map();
    this.#painted.clear();
    this.#highlights.clear();
  }

  #start({ blocks }: Snapshot): void {
    this.clear();
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    // Firefox inserts the popup's style sheet only once the page has been parsed.
    if (document.readyState === 'loading') signal.addEventListener('abort', adoptStyle());
    if (blocks.reduce((sum, { texts, media }) => sum + texts.length + media.length, 0) <= MAX_RANGES) return;
    const follow = (): void => {
      this.#inView = blocksInView(blocks);
      this.#paint();
    };
    for (const owner of documentsOf(blocks)) {
      for (const type of ['scroll', 'resize'])
        owner.defaultView?.addEventListener(type, follow, { capture: true, signal });
    }
    follow();
  }

  #paint(): void {
    if (!this.#shown) return;
    const { snapshot, keptContent, ranges } = this.#shown;
    for (const block of snapshot.blocks) {
      const { index } = block;
      if (!keptContent.kept[index] || this.#inView?.[index] === 0) this.#erase(index);
      else if (!this.#painted.has(index))
        this.#painted.set(index, this.#paintBlock(this.#writtenOf(block, keptContent), ranges));
    }
  }

  #writtenOf(block: Block, keptContent: KeptContent): Pick<Block, 'texts' | 'media'> {
    const content = contentOf(block, keptContent);
    const dropped = this.#dropped.get(block.index);
    if (!dropped) return content;
    const nodes = new Set(dropped.map(({ node }) => node));
    const isWritten = (node: SnapshotNode): boolean => !nodes.has(node);
    return { texts: content.texts.filter(isWritten), media: content.media.filter(isWritten) };
  }

  #erase(block: number): void {
    const paint = this.#painted.get(block);
    if (!paint) return;
    for (const { highlight, range } of paint.ranges) highlight.delete(range);
    for (const outline of paint.outlines) outline.cancel();
    this.#painted.delete(block);
  }

  #paintBlock({ texts, media }: Pick<Block, 'texts' | 'media'>, selection: Range[] | undefined): Paint {
    const ranges = texts.flatMap(({ source }) => {
      // A selection includes a shadow root or an iframe as a whole, so text in there is never cut.
      const isCut = selection && selection[0]?.startContainer.getRootNode() === source.getRootNode();
      const spans: [number, number][] = isCut ? selectedSpans(source, selection) : [[0, source.length]];
      return spans.map(([startOffset, endOffset]) => {
        // Live ranges would slow down every change that the page makes to itself.
        const range = new StaticRange({ startContainer: source, startOffset, endContainer: source, endOffset });
        const highlight = this.#highlightOf(source.ownerDocument);
        highlight.add(range);
        return { highlight, range };
      });
    });
    const outlines = media.filter(({ tag }) => tag !== 'hr' && tag !== 'br').map(({ source }) => outline(source));
    return { ranges, outlines };
  }

  #highlightOf(owner: Document): Highlight {
    let highlight = this.#highlights.get(owner);
    if (!highlight) {
      highlight = new Highlight();
      owner.defaultView?.CSS.highlights.set(SHADING_NAME, highlight);
      this.#highlights.set(owner, highlight);
    }
    return highlight;
  }
}

/** Adds the shading's style sheet, and returns a function that removes it. */
function adoptStyle(): () => void {
  // A Firefox content script can change the list only through the page's own view of it.
  const sheets = ((document as { wrappedJSObject?: Document }).wrappedJSObject ?? document).adoptedStyleSheets;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(SHADING_CSS);
  sheets.push(sheet);
  return () => sheets.includes(sheet) && sheets.splice(sheets.indexOf(sheet), 1);
}

function outline(element: Element): Animation {
  return holdStyle(element, { outline: [OUTLINE, OUTLINE], outlineOffset: ['-2px', '-2px'] });
}
