// Writes what a note of a recording starts with: its link, channel, date and length, and its description.

import type { DocumentNode } from '../../document/nodes.ts';
import { textRun } from '../../document/runs.ts';
import type { Metadata } from '../../metadata/types.ts';
import { lettersOf } from '../../shared/letters.ts';
import { clockOf } from '../clock.ts';
import { linkRun, spaced } from '../text/write.ts';
import type { RecordingPage } from './page.ts';
import { playableAddress } from './time-links.ts';

/** A description is often cut short in the head, so it is known by its first letters. */
const OPENING_LETTERS = 40;
/** A shorter block that is also in the description may be a label from anywhere on the page. */
const MIN_BLOCK_LETTERS = 12;
const PIECE = /.{1,12}/gu;
const MIN_PRINTED_SHARE = 0.85;

/** The words that Pith adds to a note. */
export interface Labels {
  video: string;
  audio: string;
  transcript: string;
}

/** The page's metadata, with the recording's channel and date where it has none of its own. */
export function metadataOf({ meta, declared }: RecordingPage): Metadata {
  const isOwnAuthor = meta.author !== '' && (declared.isEpisode || !declared.channel);
  return {
    ...meta,
    author: isOwnAuthor ? meta.author : declared.channel,
    published: declared.published || meta.published,
  };
}

/** Returns the blocks that show the declared description, which the scores may take for a part of the site. */
export function descriptionBlocks({ snapshot, declared, meta, kept, panel }: RecordingPage): number[] {
  const [described, title] = [lettersOf(declared.description), lettersOf(meta.title)];
  const opening = described.slice(0, OPENING_LETTERS);
  const found = new Map<string, number>();
  for (const { index, text } of described ? snapshot.blocks : []) {
    const letters = panel?.blocks.has(index) ? '' : lettersOf(text);
    const isPart = letters.length >= MIN_BLOCK_LETTERS && described.includes(letters);
    if (letters !== title && (isPart || letters.includes(opening)) && (kept[index] || !found.has(letters)))
      found.set(letters, index);
  }
  return [...found.values()];
}

/** `shown` are the `descriptionBlocks`. `blocks` are those that the first line stands for. */
export function factNodes(page: RecordingPage, labels: Labels, shown: number[], blocks: number[]): DocumentNode[] {
  const { snapshot, declared, players, duration, kept } = page;
  const { author, published, url, title } = metadataOf(page);
  const isSound = players[0] && players[0].tag !== 'iframe' ? players[0].tag === 'audio' : declared.isSound;
  const facts = [declared.channel || author, published.slice(0, 10), duration ? clockOf(Math.round(duration)) : ''];
  const link = linkRun(isSound ? labels.audio : labels.video, playableAddress(players[0]) || url);
  const runs = spaced([[link], ...facts.filter(Boolean).map((fact) => [textRun(fact)])], '·');

  const onPage = [{ text: title }, ...snapshot.blocks.filter(({ index }) => kept[index] || shown.includes(index))];
  const lacking = declared.description.split('\n').filter((line) => !isPrinted(line, onPage));
  return [{ kind: 'paragraph', runs, blocks }, ...paragraphNodes(lacking)];
}

/** Whether the blocks have most of a declared text. The page may cut it short, or set other words between its parts. */
export function isPrinted(declared: string, blocks: readonly { text: string }[]): boolean {
  const printed = lettersOf(blocks.map(({ text }) => text).join(''));
  const pieces = lettersOf(declared).match(PIECE) ?? [];
  return pieces.filter((piece) => printed.includes(piece)).length >= MIN_PRINTED_SHARE * pieces.length;
}

export function paragraphNodes(lines: string[], blocks: number[] = []): DocumentNode[] {
  return lines
    .filter((line) => line.trim())
    .map((line) => ({ kind: 'paragraph', runs: [textRun(line.replace(/\s+/g, ' ').trim())], blocks }));
}
