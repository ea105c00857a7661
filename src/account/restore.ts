// Writes what the document dropped back into it, for the blocks that the user has restored.

import { type DocumentNode, type Line, leavesOf } from '../document/nodes.ts';
import { charactersOf, Format, type Run, spaceRun, styled, textRun } from '../document/runs.ts';
import { embedLink } from '../recognize/embed.ts';
import { imageSource } from '../recognize/image.ts';
import { lettersOf } from '../shared/letters.ts';
import { isText, type SnapshotNode } from '../snapshot/types.ts';
import type { Dropped } from './dropped.ts';

/** Text returns to its place in its line. What has no line, or came from code, follows the node that it stood in. */
export function withRestored(nodes: DocumentNode[], dropped: ReadonlyMap<number, Dropped[]>): DocumentNode[] {
  const paragraphs: Extract<DocumentNode, { kind: 'paragraph' }>[] = [];
  // The last comes first, so that the offsets of the others stay true.
  for (const [block, pieces] of [...dropped].reverse()) {
    const runs: Run[] = [];
    for (const { node, leaf, offset } of pieces.toReversed()) {
      if (leaf && 'runs' in leaf) insert(runOf(node), leaf, offset);
      else runs.push(runOf(node), spaceRun());
    }
    if (runs.length > 0) paragraphs.push({ kind: 'paragraph', runs: runs.reverse().slice(1), blocks: [block] });
  }
  const restored: DocumentNode[] = [];
  for (const node of nodes) {
    const first = leavesOf([node]).find(({ blocks }) => blocks.length > 0)?.blocks[0] ?? -1;
    while ((paragraphs.at(-1)?.blocks[0] ?? Infinity) < first) restored.push(paragraphs.pop() as DocumentNode);
    restored.push(node);
  }
  return restored.concat(paragraphs.reverse());
}

function runOf(node: SnapshotNode): Run {
  if (isText(node)) return textRun(node.text.replace(/\s+/g, ' ').trim());
  if (node.formula) return styled({ kind: 'formula', tex: node.formula.tex });
  if (node.tag === 'img') return styled({ kind: 'image', alt: node.attributes.alt ?? '', src: imageSource(node) });
  const link = embedLink(node);
  return textRun(link?.text ?? '', Format.link, link?.url);
}

/** Puts the run before the line's first letter after `offset` letters. */
function insert(run: Run, { runs }: Line, offset: number): void {
  let remaining = offset;
  for (const [index, next] of runs.entries()) {
    const { length } = lettersOf(charactersOf(next));
    if (remaining >= length) {
      remaining -= length;
      continue;
    }
    if (next.kind !== 'text' || remaining === 0) return void runs.splice(index, 0, run, spaceRun());
    let cut = 0;
    for (const character of next.text) {
      remaining -= lettersOf(character).length;
      if (remaining < 0) break;
      cut += character.length;
    }
    const [before, after] = [next.text.slice(0, cut).trimEnd(), next.text.slice(cut)];
    return void runs.splice(index, 1, { ...next, text: before }, spaceRun(), run, spaceRun(), { ...next, text: after });
  }
  runs.push(...(runs.length > 0 ? [spaceRun(), run] : [run]));
}
