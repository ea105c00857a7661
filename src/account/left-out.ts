// Lists what the note leaves out of the body, as the preview's grey lines show it.

import { SENTENCE_END } from '../lexicon/characters.ts';
import { embedLink } from '../recognize/embed.ts';
import { isFormulaOrVideo, isPicture } from '../recognize/figure.ts';
import { findHeadline } from '../recognize/headline.ts';
import { imageSource, inPageSource } from '../recognize/image.ts';
import { contentOf, type Selection } from '../select/select.ts';
import { lettersOf } from '../shared/letters.ts';
import { holds } from '../snapshot/spans.ts';
import { PREFORMATTED_TAGS } from '../snapshot/tags.ts';
import { upFrom } from '../snapshot/tree.ts';
import { type Block, type ElementNode, isText, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';
import type { Dropped } from './dropped.ts';
import { type Zone, Zones } from './zones.ts';

export interface LeftOutPiece {
  block: number;
  /** The text is empty for a picture. */
  text: string;
}

/** A run of pieces at one spot. Keeping their blocks as a correction restores them. */
export interface LeftOut {
  /** `dropped` pieces belong to kept blocks. The others scored too low, in that zone. */
  reason: Exclude<Zone, 'site'> | 'dropped';
  pieces: LeftOutPiece[];
}

/** A post's boilerplate is listed only from this many characters on, since shorter blocks are labels and buttons. */
const MIN_BOILERPLATE_LENGTH = 100;
const MIN_PROSE_LENGTH = 80;

export interface Accounted {
  title: string;
  dropped: ReadonlyMap<number, Dropped[]>;
  /** The blocks that passed the threshold and were then removed. They are listed with their own reason. */
  removed?: Pick<ReadonlySet<number>, 'has'>;
}

interface Unkept {
  block: Block;
  zone: Zone;
  text: string;
}

/** Returns the runs in page order. */
export function findLeftOut(
  snapshot: Snapshot,
  selection: Selection,
  { title, dropped, removed }: Accounted,
): LeftOut[] {
  if (!selection.kept.includes(1)) return [];
  const zones = new Zones(snapshot, selection);
  // The headline is in the note if the title was taken from it.
  const { block: heading } = findHeadline(snapshot);
  const [shown, named] = [lettersOf(heading?.text ?? ''), lettersOf(title)];
  const headline = named && (named.includes(shown) || shown.includes(named)) ? heading : undefined;
  const runs: LeftOut[] = [];
  let gap: Unkept[] = [];
  let isFirstGap = true;
  const closeGap = (isLastGap: boolean): void => {
    if (gap.length > 0)
      runs.push(...runsOf(isFirstGap ? settled(gap.reverse()).reverse() : isLastGap ? settled(gap) : gap));
    gap = [];
    isFirstGap = false;
  };
  for (const block of snapshot.blocks) {
    const { index } = block;
    if (selection.kept[index] || removed?.has(index)) closeGap(false);
    else if (block !== headline && !isPartOfPost(block, selection) && !selection.recording?.overlay.has(index)) {
      const zone = zones.ofBlock(block);
      const text = zone === 'site' ? '' : textOf(block, selection);
      if (text !== undefined) gap.push({ block, zone, text });
    }
    const lacking = dropped.get(index)?.map(({ node }) => node);
    if (!lacking) continue;
    const last = runs.at(-1);
    const piece = { block: index, text: describe(lacking, ' ') };
    if (last?.reason === 'dropped' && isNear(last.pieces.at(-1), block, snapshot)) last.pieces.push(piece);
    else runs.push({ reason: 'dropped', pieces: [piece] });
  }
  closeGap(true);
  return runs;
}

/** A gap between kept blocks gives at most two runs, so that restoring its text brings none of its boilerplate. */
function runsOf(gap: Unkept[]): LeftOut[] {
  const runs = new Map<LeftOut['reason'], LeftOutPiece[]>();
  for (const { block, zone, text } of gap) {
    const piece = { block: block.index, text };
    if (zone !== 'site' && !runs.get(zone)?.push(piece)) runs.set(zone, [piece]);
  }
  return Array.from(runs, ([reason, pieces]) => ({ reason, pieces }));
}

/** The gap runs outward from the text. Past its first boilerplate, short lines with no prose are boilerplate too. */
function settled(gap: Unkept[]): Unkept[] {
  let start = gap.findIndex(({ zone }) => zone !== 'body');
  for (let end = start; start >= 0 && end <= gap.length; end++) {
    if (gap[end]?.zone === 'body') continue;
    const lines = gap.slice(start, end);
    if (!lines.some(({ block }) => isSubstantial(block))) for (const line of lines) line.zone = 'beside';
    start = end + 1;
  }
  return gap;
}

function isSubstantial({ text, element, media }: Block): boolean {
  return (
    text.length >= MIN_PROSE_LENGTH ||
    SENTENCE_END.test(text) ||
    PREFORMATTED_TAGS.has(element.tag) ||
    media.some(({ formula }) => formula)
  );
}

/** The cells of one table share a run, since the preview shows the table as one item. */
function isNear(piece: LeftOutPiece | undefined, block: Block, { blocks }: Snapshot): boolean {
  const table = upFrom(block.element).find(({ tag, attributes }) => /^(?:table|grid)$/.test(attributes.role ?? tag));
  return piece?.block === block.index - 1 || (table !== undefined && holds(table, blocks[piece?.block ?? -1]));
}

/** Returns undefined if restoring the block would add nothing to the note. */
function textOf(block: Block, selection: Selection): string | undefined {
  const { texts, media } = contentOf(block, selection);
  const text = texts.length === block.texts.length ? block.text : describe(texts, '');
  const shown = text ? [] : media.filter(isContent);
  return shown.length > 0 ? describe(shown, ' ') : text || undefined;
}

/** Comments have a control of their own, and nobody misses a post's rank or buttons. */
function isPartOfPost({ index, text }: Block, { discussion }: Selection): boolean {
  const post = discussion?.postAt(index);
  if (!post) return false;
  return post.boilerplate.includes(index) ? text.length < MIN_BOILERPLATE_LENGTH : discussion?.role === 'comments';
}

/** Whether restoring the element would add anything to the note. */
function isContent(element: ElementNode): boolean {
  if (element.tag === 'img' && !element.formula)
    return isPicture(element) && Boolean(imageSource(element) || inPageSource(element));
  return isFormulaOrVideo(element) && Boolean(element.formula ?? embedLink(element));
}

function describe(nodes: readonly SnapshotNode[], separator: string): string {
  const wordsOf = (node: SnapshotNode): string =>
    isText(node) ? node.text : (node.formula?.tex ?? (node.tag === 'img' ? '' : (embedLink(node)?.text ?? '')));
  return nodes.map(wordsOf).join(separator).replace(/\s+/g, ' ').trim();
}
