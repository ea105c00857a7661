import { Clipper } from '../clipper.ts';
import type { MarkdownOptions } from '../markdown/types.ts';
import { listAuthors } from '../metadata/metadata.ts';
import { currentHead } from '../recognize/head/outdated.ts';
import { imageSource } from '../recognize/image.ts';
import { PageQuery, runRule } from '../select/query.ts';
import { imageUrl, linkUrl } from '../shared/address/resolve.ts';
import { withoutControls } from '../shared/control-characters.ts';
import { safeElement, unclobbered } from '../shared/dom-clobbering.ts';
import { ClipError } from '../shared/error.ts';
import { takeSnapshot } from '../snapshot/snapshot.ts';
import { textOf } from '../snapshot/text.ts';
import type { ElementNode, Snapshot } from '../snapshot/types.ts';
import type { Highlight, MatchPart, PageQueries, Query } from './queries.ts';

export interface DataSource {
  document: Document;
  snapshot: Snapshot;
  /** The text that the user has selected on the page. */
  selected?: { read(): Snapshot };
  highlights?(): Highlight[] | undefined;
  style?: MarkdownOptions;
  parse(html: string): Document;
}

const ADDRESS_ATTRIBUTE = /(?:^|-)(?:href|src|url|poster|cite|action|original)$/i;

/** Answers a template's queries for the extension, the library and the command alike. The page is not changed. */
export function answerQueries(source: DataSource, queries: Query[]): unknown[] {
  const provider = new Provider(source);
  return queries.map(([name, ...args]) => {
    try {
      return (provider[name] as (...each: unknown[]) => unknown)(...args);
    } catch (error) {
      if (error instanceof ClipError && error.code === 'invalid-rule') return null;
      throw error;
    }
  });
}

export function parseInBrowser(html: string): Document {
  return new DOMParser().parseFromString(html, 'text/html');
}

class Provider implements PageQueries {
  readonly #source: DataSource;
  #query: PageQuery | undefined;

  constructor(source: DataSource) {
    this.#source = source;
  }

  get #page(): PageQuery {
    this.#query ??= new PageQuery(this.#source.snapshot, this.#source.document);
    return this.#query;
  }

  get #base(): string {
    return this.#source.snapshot.root.baseUrl;
  }

  head(): ReturnType<PageQueries['head']> {
    const { metas, jsonLd } = currentHead(this.#source.snapshot);
    return { metas, jsonLd, base: this.#base };
  }

  authors(author: string): string[] {
    return listAuthors(this.#source.snapshot, author);
  }

  selection(): string {
    const { selected } = this.#source;
    return selected ? this.#convert(selected.read()) : '';
  }

  highlights(): Highlight[] {
    return this.#source.highlights?.() ?? [];
  }

  matches(selector: string, part: MatchPart, limit = 0): string[] {
    const found: string[] = [];
    for (const node of this.#page.find(selector)) {
      const text = withoutControls(this.#read(node, part));
      if (text && found.push(text) === limit) break;
    }
    return found;
  }

  markdown(selector: string): string {
    const { snapshot } = this.#source;
    const shown = this.#page.select(selector).filter((node) => 'endBlock' in node);
    const ownsBlocks = ({ firstBlock, endBlock, index }: ElementNode): boolean =>
      firstBlock === endBlock || (snapshot.blocks[firstBlock]?.element.index ?? 0) >= index;
    // A hidden element, or one inside a paragraph, has no blocks of its own, so its HTML is converted instead.
    if (shown.length === 0 || !shown.every(ownsBlocks))
      return this.htmlToMarkdown(`<div>${this.matches(selector, 'html').join('</div><div>')}</div>`);
    const kept = new Uint8Array(snapshot.blocks.length);
    for (const { firstBlock, endBlock } of shown) kept.fill(1, firstBlock, endBlock);
    return this.#convert(snapshot, kept);
  }

  htmlToMarkdown(html: string): string {
    return this.#convert(takeSnapshot(this.#source.parse(html), { url: this.#base }));
  }

  htmlWithout(html: string, selector: string): string {
    const document = unclobbered(this.#source.parse(html));
    for (const node of runRule(document, selector)) safeElement(node as Element).remove();
    return document.body?.innerHTML ?? '';
  }

  #convert(snapshot: Snapshot, kept = new Uint8Array(snapshot.blocks.length).fill(1)): string {
    return new Clipper(snapshot).render({ kept, omitted: new Set() }, this.#source.style).markdown.trimEnd();
  }

  #read(node: Node, part: MatchPart): string {
    const element = safeElement(node as Element);
    // XPath also selects texts and attributes.
    if (!element.getAttribute) return node.nodeValue?.trim() ?? '';
    if (part === 'html') return element.outerHTML;
    const shown = this.#page.shown(node) as ElementNode | undefined;
    if (part === 'textContent') return element.textContent.trim();
    if (part === 'text') return shown ? textOf(shown) : element.textContent.replace(/\s+/g, ' ').trim();
    const value = element.getAttribute(part.slice(1))?.trim() ?? '';
    if (!ADDRESS_ATTRIBUTE.test(part.slice(1))) return value;
    const base = shown?.baseUrl ?? this.#base;
    // A lazy image's own `src` is a placeholder.
    return (
      (part === '@src' && shown?.tag === 'img' && imageSource(shown)) || linkUrl(value, base) || imageUrl(value, base)
    );
  }
}
