// Reads a document's plain text, links, images and source blocks, none of which depend on the output format.
import { type DocumentNode, leavesOf, linesOf } from './nodes.ts';
import { charactersOf, endOfFormat, Format, isGap, type Run } from './runs.ts';

export interface Link {
  text: string;
  url: string;
}

export function plainTextOf(nodes: readonly DocumentNode[]): string {
  return nodes
    .map((node) => nodeText(node).trimEnd())
    .filter(Boolean)
    .join('\n\n');
}

function nodeText(node: DocumentNode): string {
  if ('runs' in node) return lineText(node.runs);
  if ('children' in node) {
    const texts = node.children.map(nodeText).filter(Boolean);
    return texts.join(node.kind === 'row' ? '\t' : '\n');
  }
  return node.kind === 'code' ? node.text : node.kind === 'formula' ? node.tex : '';
}

export function lineText(runs: readonly Run[]): string {
  let text = '';
  for (const run of runs) {
    if (run.kind === 'break') text += '\n';
    else if (run.kind === 'image' || run.kind === 'footnote-reference') continue;
    else if (!(run.formats & Format.pronunciation)) text += charactersOf(run);
  }
  return text;
}

export function linksOf(nodes: readonly DocumentNode[]): Link[] {
  const links: Link[] = [];
  for (const { runs } of linesOf(nodes)) {
    for (let start = 0; start < runs.length; start++) {
      const run = runs[start] as Run;
      if (!(run.formats & Format.link) || isGap(run)) continue;
      const end = endOfFormat(runs, start, Format.link);
      links.push({ text: lineText(runs.slice(start, end)).trim(), url: run.href });
      start = end - 1;
    }
  }
  return links;
}

/** The address of each image, as often as it appears. */
export function imagesOf(nodes: readonly DocumentNode[]): string[] {
  const images: string[] = [];
  for (const { runs } of linesOf(nodes)) for (const run of runs) if (run.kind === 'image') images.push(run.src);
  return images;
}

/** The snapshot's blocks that the node was made from. */
export function sourceBlocksOf(node: DocumentNode): number[] {
  if ('blocks' in node && node.blocks.length === 1) return node.blocks;
  return [...new Set(leavesOf([node]).flatMap((leaf) => leaf.blocks))];
}
