import { lettersOf } from '../shared/letters.ts';
import type { Snapshot } from '../snapshot/types.ts';
import type { Cue } from './cue.ts';
import { paragraphsOf } from './text/paragraphs.ts';

/** A page has a copy of a track if its blocks hold this share of the track's letters. */
const MIN_SHARE = 0.6;
/** A shorter block may be in the track by chance, so it counts only next to another. */
const MIN_LETTERS = 20;

/** Returns the blocks in which the page prints a track's text without times, if it has most of that text. */
export function copyOf(cues: Cue[], { blocks }: Snapshot): number[] {
  const paragraphs = paragraphsOf(cues) as Cue[];
  const said = lettersOf(paragraphs.map(({ text }) => text).join(''));
  const named = lettersOf(paragraphs.map(({ speaker = '', text }) => speaker + text).join(''));
  const found = blocks.flatMap(({ index, text, media }) => {
    const letters = said && media.length === 0 ? lettersOf(text) : '';
    return letters && (said.includes(letters) || named.includes(letters)) ? { index, length: letters.length } : [];
  });
  const isSure = ({ index, length }: (typeof found)[number], at: number): boolean =>
    length >= MIN_LETTERS || found[at - 1]?.index === index - 1 || found[at + 1]?.index === index + 1;
  const copies = found.filter(isSure);
  return copies.reduce((sum, { length }) => sum + length, 0) >= MIN_SHARE * said.length
    ? copies.map(({ index }) => index)
    : [];
}
