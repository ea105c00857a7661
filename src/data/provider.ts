import { Clipper } from '../clipper.ts';
import type { MarkdownOptions } from '../markdown/types.ts';
import { listAlternatives } from '../metadata/alternatives.ts';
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
import { childTrees } from './html-tree.ts';
import type { Highlight, MatchPart, PageQueries, Query } from './queries.ts';

export interface DataSource {
  document: Document;
  snapshot: Snapshot;
  /** The text that the user has selected on the page. */
  selected?: { read(): Snapshot };
  highlights?: () => Highlight[] | undefined;
  transcript?: () => string;
  style?: MarkdownOptions;
  parse: (html: string) => Document;
}

const ADDRESS_ATTRIBUTE = /(?:^|-)(?:href|src|url|poster|cite|action|original)$/i;

/** Answers a template's queries for the extension, the library and the command alike. The page is not changed. */
export function answerQueries(source: DataSource, queries: Query[]): unknown[] {
  const provider = providerFor(source);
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

function providerFor({ document, snapshot, selected, highlights, transcript, style, parse }: DataSource): PageQueries {
  const base = snapshot.root.baseUrl;
  let query: PageQuery | undefined;

  function page(): PageQuery {
    query ??= new PageQuery(snapshot, document);
    return query;
  }

  function convert(from: Snapshot, kept = new Uint8Array(from.blocks.length).fill(1)): string {
    return new Clipper(from).render({ kept, omitted: new Set() }, style).markdown.trimEnd();
  }

  return {
    head() {
      const { metas, jsonLd } = currentHead(snapshot);
      return { metas, jsonLd, base };
    },
    authors: (author) => listAuthors(snapshot, author),
    alternatives: () => listAlternatives(snapshot),
    selection: () => (selected ? convert(selected.read()) : ''),
    highlights: () => highlights?.() ?? [],
    transcript: () => transcript?.() ?? '',
    matches(selector, part, limit) {
      const found: string[] = [];
      for (const node of page().find(selector)) {
        const text = withoutControls(readPart(node, part, page(), base));
        if (text && found.push(text) === limit) break;
      }
      return found;
    },
    matchesAsWritten: (selector, part) =>
      page()
        .find(selector)
        .map((node) => withoutControls(readAsWritten(node, part, page(), base))),
    markdown(selector) {
      const matched = page().select(selector);
      const shown = matched.filter((node) => 'endBlock' in node);
      const ownsBlocks = ({ firstBlock, endBlock, index }: ElementNode): boolean =>
        firstBlock === endBlock || (snapshot.blocks[firstBlock]?.element.index ?? 0) >= index;
      // A hidden element, or one inside a paragraph, has no blocks of its own, so its HTML is converted instead.
      if (shown.length === 0 || !shown.every(ownsBlocks))
        return this.htmlToMarkdown(`<div>${this.matches(selector, 'html', 0)?.join('</div><div>')}</div>`);
      const kept = new Uint8Array(snapshot.blocks.length);
      for (const { firstBlock, endBlock } of shown) kept.fill(1, firstBlock, endBlock);
      return convert(snapshot, kept);
    },
    htmlToMarkdown: (html) => convert(takeSnapshot(parse(html), { url: base })),
    htmlToJson(html) {
      const { body } = unclobbered(parse(html));
      const trees = body ? childTrees(body) : [];
      return JSON.stringify(trees.length === 1 ? trees[0] : trees);
    },
    htmlWithout(html, selector) {
      const parsed = unclobbered(parse(html));
      for (const node of runRule(parsed, selector)) safeElement(node as Element).remove();
      return parsed.body?.innerHTML ?? '';
    },
  };
}

/** An address that would run code stays empty, and a lazy image's inline placeholder gives way to the image. */
function readAsWritten(node: Node, part: MatchPart, page: PageQuery, pageBase: string): string {
  const resolved = readPart(node, part, page, pageBase);
  const written = part.startsWith('@') ? safeElement(node as Element).getAttribute?.(part.slice(1)) : undefined;
  if (!written || !ADDRESS_ATTRIBUTE.test(part.slice(1))) return written ?? resolved;
  return linkUrl(written, pageBase) ? written : resolved;
}

function readPart(node: Node, part: MatchPart, page: PageQuery, pageBase: string): string {
  const element = safeElement(node as Element);
  // XPath also selects texts and attributes.
  if (!element.getAttribute) return node.nodeValue?.trim() ?? '';
  if (part === 'html') return element.outerHTML;
  const shown = page.shown(node) as ElementNode | undefined;
  if (part === 'textContent') return element.textContent.trim();
  if (part === 'text') return shown ? textOf(shown) : element.textContent.replace(/\s+/g, ' ').trim();
  const value = element.getAttribute(part.slice(1))?.trim() ?? '';
  if (!ADDRESS_ATTRIBUTE.test(part.slice(1))) return value;
  const base = shown?.baseUrl ?? pageBase;
  // A lazy image's own `src` is a placeholder.
  const image = part === '@src' && shown?.tag === 'img' && imageSource(shown);
  return image || linkUrl(value, base) || imageUrl(value, base);
}
