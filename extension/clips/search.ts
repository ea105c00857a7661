// Searches by reading every text. That takes milliseconds, while building an index would delay the first search.
import { ONE_CHARACTER_WORDS } from '../../src/lexicon/characters.ts';
import { type Entry, siteNamesOf } from './entries.ts';

/** Chinese, Japanese and Thai have no spaces between words, and Korean joins particles to them. */
const UNSPACED = String.raw`[${ONE_CHARACTER_WORDS}\p{sc=Hang}\p{sc=Thai}]`;
const LETTER = String.raw`(?!${UNSPACED})[\p{L}\p{N}\p{M}]`;
/** A query's terms are its words, its runs of unspaced characters, and punctuation that stands alone. */
const TERM = new RegExp(String.raw`((?:${LETTER})+)|${UNSPACED}+|(?<!\S)[\p{P}\p{S}]+(?!\S)`, 'gu');
const ENDS_IN_LETTER = new RegExp(`${LETTER}$`, 'u');

type Test = (text: string) => boolean;

/** Finds entries by their title, site, tags and destinations, and marks by their text and comment too. */
export class EntrySearch {
  readonly #texts: { entry: Entry; own: string; marks: string[] }[];

  constructor(entries: Entry[]) {
    this.#texts = entries.map((entry) => {
      const clips = entry.clips.flatMap(({ tags, destination, path = '' }) => [...tags, destination, path]);
      const own = fold([entry.title, ...siteNamesOf(entry), ...clips].join('\n'));
      return { entry, own, marks: entry.marks.map(({ text, comment }) => fold(`${text}\n${comment}`)) };
    });
  }

  /** Returns the entries that have every term. One that needs its marks for that keeps only those that match. */
  find(query: string): Entry[] {
    const tests = Array.from(fold(query).matchAll(TERM), ([term, word]): Test => {
      return word ? (text) => hasWordStartingWith(word, text) : (text) => text.includes(term);
    });
    const found: Entry[] = [];
    for (const { entry, own, marks } of this.#texts) {
      const left = tests.filter((test) => !test(own));
      if (left.length === 0) found.push(entry);
      else if (marks.length > 0) {
        const matching = entry.marks.filter((_, index) => left.every((test) => test(marks[index] as string)));
        if (matching.length > 0) found.push({ ...entry, marks: matching });
      }
    }
    return found;
  }
}

function hasWordStartingWith(start: string, text: string): boolean {
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1))
    if (!ENDS_IN_LETTER.test(text.charAt(at - 1))) return true;
  return false;
}

/** Removes case and accents, and the difference between full-width and half-width characters. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}
