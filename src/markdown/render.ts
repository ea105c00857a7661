import type { Extent } from '../select/select.ts';
import type { Snapshot } from '../snapshot/types.ts';
import { convert } from './convert.ts';
import { InlineBuilder } from './inline.ts';
import type { CleanNode } from './tree.ts';
import { type Body, DEFAULT_STYLE, type MarkdownOptions, type Part } from './types.ts';
import { Walker } from './walker.ts';

/** Converts the kept blocks, and nothing else, to Markdown. */
export function renderBody(snapshot: Snapshot, extent: Extent, options: MarkdownOptions = {}): Body {
  const style = {
    bullet: options.bullet ?? DEFAULT_STYLE.bullet,
    emphasis: options.emphasis ?? DEFAULT_STYLE.emphasis,
    links: options.links ?? DEFAULT_STYLE.links,
    images: options.images ?? DEFAULT_STYLE.images,
  };
  const nodes = new Walker(snapshot, extent, style).read();
  const inline = new InlineBuilder(style);
  const contents = nodes.map((node) => {
    const blocks = new Set<number>();
    return { text: finish(node, inline, blocks), blocks: [...blocks] };
  });
  const parts: Part[] = convert(nodes, style).map((markdown, index) => ({
    markdown,
    blocks: contents[index]?.blocks ?? [],
  }));
  if (inline.labels.size > 0) {
    const definitions = Array.from(inline.labels, ([url, label]) => `[${label}]: ${url}`);
    parts.push({ markdown: definitions.join('\n'), blocks: [] });
  }
  return {
    markdown: parts.map((part) => part.markdown).join('\n\n'),
    parts,
    text: contents
      .map((content) => content.text.trimEnd())
      .filter(Boolean)
      .join('\n\n'),
    links: inline.links,
    images: [...inline.images],
  };
}

/** Builds the inline content under `node`, adds its blocks to `blocks`, and returns its plain text. */
function finish(node: CleanNode, inline: InlineBuilder, blocks: Set<number>): string {
  if (node.blocks) for (const block of node.blocks) blocks.add(block);
  if (node.runs) return inline.build(node, node.runs);
  if (node.nodeName === 'PRE' || node.nodeName === 'MATH') return node.nodeValue;
  return node.childNodes
    .map((child) => finish(child, inline, blocks))
    .filter(Boolean)
    .join(node.nodeName === 'TR' ? '\t' : '\n');
}
