import type { Clip } from '../clip.ts';
import { ENCODING_WARNING } from '../node/open.ts';

/** The wrong encoding costs a language in Latin letters only its accents, and any other most of its characters. */
const MAX_LOST_SHARE = 0.2;
/** Whole words count for more, since code or Latin names can make up most of a text whose prose is all lost. */
const MAX_LOST_WORDS_SHARE = 0.1;
const FEW_CHARACTERS = 5;

/** Refuses a text of which too little could be decoded. A few bad bytes only give a warning. */
export function checkIsReadable({ text, warnings }: Pick<Clip, 'text' | 'warnings'>): void {
  if (!warnings?.includes(ENCODING_WARNING)) return;
  const lengthOf = (pattern: RegExp): number => text.match(pattern)?.join('').length ?? 0;
  const all = lengthOf(/\S+/g);
  const exceeds = (lost: RegExp, share: number): boolean => lengthOf(lost) > Math.max(FEW_CHARACTERS, share * all);
  if (exceeds(/\ufffd+/g, MAX_LOST_SHARE) || exceeds(/\ufffd{3,}/g, MAX_LOST_WORDS_SHARE))
    throw new Error("The text could not be decoded. Name the page's encoding with --encoding, such as gbk or koi8-r.");
}
