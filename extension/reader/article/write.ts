import { lineText, sourceBlocksOf } from '../../../src/document/contents.ts';
import type { DocumentNode } from '../../../src/document/nodes.ts';
import { BlockWriter, shiftBelow } from '../../../src/html/blocks.ts';
import { splitFootnotes } from '../../../src/html/footnotes.ts';
import { labelsFor } from '../../../src/html/labels.ts';
import type { HtmlOptions } from '../../../src/html/options.ts';
import { element, type HtmlElement } from '../../../src/html/tree.ts';

/** One top-level node as HTML. */
export interface Part {
  html: HtmlElement;
  blocks: number[];
}

export interface OutlineEntry {
  id: string;
  text: string;
  /** The depth is 0 for the highest headings. */
  depth: number;
}

export interface Written {
  parts: Part[];
  footnotes: Part[];
  outline: OutlineEntry[];
}

/** Chromium shows a private page's view in an ordinary window, so its links only name their addresses. */
export function linksFor({ incognito }: { incognito: boolean }): HtmlOptions['link'] {
  return (href) => {
    // An edited note may have a link that only its own app can follow.
    if (!URL.canParse(href)) return undefined;
    return incognito ? { title: href } : { href, target: '_blank', rel: 'noreferrer' };
  };
}

export function writeDocument(
  nodes: readonly DocumentNode[],
  language: string,
  options: Pick<HtmlOptions, 'formula' | 'code' | 'link'>,
): Written {
  const headingShift = shiftBelow(1, nodes);
  const headings = nodes.filter((node) => node.kind === 'heading');
  const ids = new Map<DocumentNode, string>(headings.map((heading, index) => [heading, `section-${index + 1}`]));
  const { body, footnotes } = splitFootnotes(nodes);
  const writer = new BlockWriter([...body, ...footnotes], {
    ...options,
    labels: labelsFor(language),
    idPrefix: '',
    headingShift,
    image: ({ src, alt }, isInLink) => element('img', { src, alt, link: isInLink ? 'true' : undefined }),
    attributesOf: (leaf) => ({ id: ids.get(leaf), 'data-blocks': sourceBlocksOf(leaf).join(' ') }),
  });
  const partsOf = (some: DocumentNode[]): Part[] =>
    some.map((node, index) => ({ html: writer.write(node, some[index - 1]), blocks: sourceBlocksOf(node) }));
  return {
    parts: partsOf(body),
    footnotes: partsOf(footnotes),
    outline: headings.map((heading) => ({
      id: ids.get(heading) as string,
      text: lineText(heading.runs),
      depth: heading.level + headingShift - 2,
    })),
  };
}
