import MiniSearch from 'minisearch';
import { pause } from '../save/progress.ts';
import type { MarkedPages } from '../storage/marks.ts';

/** Chinese, Japanese and Thai have no spaces between words, and Korean joins particles to them. */
const UNSPACED = '\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{sc=Hang}\\p{sc=Thai}';
const LETTER = '[\\p{L}\\p{N}\\p{M}]';
const WORD = new RegExp(`((?:(?=${LETTER})[${UNSPACED}])+)|(?:(?![${UNSPACED}])${LETTER})+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
/** The page answers to the user between so many. */
const MARKS_AT_ONCE = 200;

/** Finds marks by their text, their comment and their article's title and address. */
export class MarkSearch {
  readonly #index = new MiniSearch<{ id: string; words: string }>({
    fields: ['words'],
    tokenize: (text) => termsOf(text, true),
    searchOptions: {
      combineWith: 'AND',
      tokenize: (text) => termsOf(text, false),
      prefix: (term) => !STARTS_UNSPACED.test(term),
    },
  });
  /** What is indexed of each mark, by its key. */
  #indexed = new Map<string, string>();
  #updating: Promise<void> = Promise.resolve();

  /** Indexes only what has changed. */
  update(pages: MarkedPages): void {
    this.#updating = this.#updating.then(async () => {
      const wanted = new Map<string, string>();
      for (const [address, { title, marks }] of Object.entries(pages)) {
        const article = `${title} ${new URL(address).hostname}`;
        for (const { id, text, comment } of marks) wanted.set(keyOf(address, id), `${text} ${comment} ${article}`);
      }
      this.#index.discardAll([...this.#indexed].flatMap(([id, words]) => (wanted.get(id) === words ? [] : [id])));
      const added = [...wanted].filter(([id, words]) => this.#indexed.get(id) !== words);
      for (const [place, [id, words]] of added.entries()) {
        this.#index.add({ id, words });
        if (place % MARKS_AT_ONCE === MARKS_AT_ONCE - 1) await pause(0);
      }
      this.#indexed = wanted;
    });
  }

  /** The pages with only those marks that have every word of the query. */
  async find(pages: MarkedPages, query: string): Promise<MarkedPages> {
    if (!query.trim()) return pages;
    await this.#updating;
    // A query of signs alone, such as `++`, has no terms.
    const keys =
      termsOf(query, false).length > 0
        ? this.#index.search(query).map(({ id }) => id as string)
        : [...this.#indexed].flatMap(([id, words]) => (words.includes(query.trim()) ? [id] : []));
    const found = new Set(keys);
    const entries = Object.entries(pages).flatMap(([address, page]) => {
      const marks = page.marks.filter(({ id }) => found.has(keyOf(address, id)));
      return marks.length > 0 ? [[address, { ...page, marks }]] : [];
    });
    return Object.fromEntries(entries);
  }
}

function keyOf(address: string, id: string): string {
  return `${id} ${address}`;
}

/** Unspaced text is cut into overlapping pairs. The index has its single characters too, for a query of one. */
function termsOf(text: string, withSingles: boolean): string[] {
  const folded = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  const terms: string[] = [];
  for (const [word, unspaced] of folded.matchAll(WORD)) {
    const characters = unspaced ? [...unspaced] : [word];
    for (const [place, character] of characters.entries()) {
      if (withSingles || characters.length === 1) terms.push(character);
      if (place > 0) terms.push(characters[place - 1] + character);
    }
  }
  return terms;
}
