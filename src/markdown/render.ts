import { imagesOf, linksOf, plainTextOf, sourceBlocksOf } from '../document/contents.ts';
import type { DocumentNode } from '../document/nodes.ts';
import { BlockWriter, gapBetween } from './blocks.ts';
import { escapeUrl } from './escape.ts';
import { InlineWriter } from './inline.ts';
import { convert } from './turndown.ts';
import type { Body, MarkdownStyle } from './types.ts';

export function renderBody(nodes: readonly DocumentNode[], style: MarkdownStyle): Body {
  const inline = new InlineWriter(style);
  const writer = new BlockWriter(inline, style);
  const markdowns = convert(nodes.map((node) => writer.write(node)));
  const parts = nodes.map((node, index) => ({ markdown: markdowns[index] ?? '', blocks: sourceBlocksOf(node) }));
  const definitions = Array.from(inline.labels, ([url, label]) => `[${label}]: ${url}`);
  if (definitions.length > 0) parts.push({ markdown: definitions.join('\n'), blocks: [] });
  return {
    nodes,
    markdown: parts
      .map(({ markdown }, index) => (index > 0 ? gapBetween(nodes[index - 1], nodes[index]) : '') + markdown)
      .join(''),
    parts,
    text: plainTextOf(nodes),
    links: linksOf(nodes),
    images: [...new Set(imagesOf(nodes).map(escapeUrl))],
  };
}
