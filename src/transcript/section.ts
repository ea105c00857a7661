// Writes a transcript with its heading, and puts it among the nodes of the page.
import { sourceBlocksOf } from '../document/contents.ts';
import type { DocumentNode } from '../document/nodes.ts';
import { textRun } from '../document/runs.ts';
import type { Kept } from '../snapshot/types.ts';
import { paragraphNodes } from './page/facts.ts';
import type { RecordingPage } from './page/page.ts';
import { playableAddress, withFragment } from './page/time-links.ts';
import { linesOf } from './panel/lines.ts';
import { atEnd, endOfText, inPlace } from './place.ts';
import { PANEL_ID, type Source } from './source.ts';
import { paragraphsOf } from './text/paragraphs.ts';
import { transcriptNodes } from './text/write.ts';

/** The level of a transcript's heading, which is a section of the note. */
const LEVEL = 2;

export function withSource(
  nodes: DocumentNode[],
  source: Source,
  page: RecordingPage,
  { kept, isSubject, title }: { kept: Kept; isSubject: boolean; title: string },
): DocumentNode[] {
  const { player, id, replaced, label } = source;
  if (replaced.length > 0 && !replaced.some((block) => kept[block])) return nodes;
  const isKept = ({ blocks }: { blocks?: number[] }): boolean => !blocks || blocks.some((block) => kept[block]);
  const linkTo = player === page.players[0] ? page.linkTo : withFragment(playableAddress(player));
  const text = transcriptNodes(paragraphsOf(source.cues.filter(isKept), source.chapters.filter(isKept)), linkTo, LEVEL);
  if (text.length === 0) return nodes;
  // A track's paragraphs have no blocks, so its heading stands for those that it replaces.
  const blocks = [...(label ? [label.index] : []), ...(id === PANEL_ID ? [] : replaced)];
  // In the middle of an article, a heading of Pith's would also claim the text after the transcript.
  const hasHeading = label ? kept[label.index] : isSubject || replaced.length === 0;
  const heading = hasHeading ? [headingNode(label?.text.replace(/\s*[:：]$/, '') ?? title, blocks)] : [];
  if (replaced.length === 0) return atEnd(nodes, [...heading, ...text]);
  const [before, after] = otherLines(page, kept);
  // A video's panel stands beside its comments, and may come after them in the markup.
  const end = isSubject ? endOfText(nodes) : nodes.length;
  return [...inPlace(nodes.slice(0, end), [...before, ...heading, ...text, ...after]), ...nodes.slice(end)];
}

/** Adds a transcript that the page declares as one text with no times. */
export function withDeclared(nodes: DocumentNode[], text: string, title: string): DocumentNode[] {
  const paragraphs = paragraphNodes(text.split('\n')).map((node) => ({ ...node, transcript: 'text' as const }));
  return paragraphs.length > 0 ? atEnd(nodes, [headingNode(title, []), ...paragraphs]) : nodes;
}

/** Tells templates which of the page's own nodes are its transcript without times. */
export function withPlainMarked(nodes: DocumentNode[], { plain }: RecordingPage): DocumentNode[] {
  return nodes.map((node) => {
    const [block = -1] = sourceBlocksOf(node);
    if (!plain || node.kind === 'footnote' || block < plain.firstBlock || block >= plain.endBlock) return node;
    return { ...node, transcript: node.kind === 'heading' && block === plain.firstBlock ? 'heading' : 'text' };
  });
}

function headingNode(text: string, blocks: number[]): DocumentNode {
  return { kind: 'heading', level: LEVEL, runs: [textRun(text)], blocks, transcript: 'heading' };
}

/** Returns the lines that share a block with the panel's rows, before those and after them. */
function otherLines({ panel, snapshot }: RecordingPage, kept: Kept): [DocumentNode[], DocumentNode[]] {
  const inRows = new Set(panel?.lines);
  const sides: [DocumentNode[], DocumentNode[]] = [[], []];
  let side = sides[0];
  for (const line of panel ? linesOf(snapshot) : []) {
    const { index } = line.block;
    if (inRows.has(line)) side = sides[1];
    else if (panel?.blocks.has(index) && kept[index]) side.push(...paragraphNodes([line.whole], [index]));
  }
  return sides;
}
