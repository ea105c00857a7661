import MiniSearch from 'minisearch';
import { ONE_CHARACTER_WORDS } from '../../src/lexicon/characters.ts';
import { pause } from '../../src/shared/pause.ts';
import type { MarkedPages } from '../storage/marks.ts';

/** Chinese, Japanese and Thai have no spaces between words, and Korean joins particles to them. */
const UNSPACED = String.raw`${ONE_CHARACTER_WORDS}\p{sc=Hang}\p{sc=Thai}`;
const TERM = new RegExp(`([${UNSPACED}])|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, 'gu');
/** Matches the query parts that the index cannot check: runs of unspaced characters, and lone punctuation. */
const LITERAL = new RegExp(`[${UNSPACED}]+|(?<!\\S)[\\p{P}\\p{S}]+(?!\\S)`, 'gu');
const CHARACTER_PREFIX = '#';
/** Indexing yields to the event loop after this many marks, so that the page stays responsive. */
const MARKS_AT_ONCE = 500;

/** Finds marks by their text, their comment and their article's title and host. */
export class MarkSearch {
  readonly #index = new MiniSearch<{ id: string; words: string }>({
    fields: ['words'],
    tokenize: termsOf,
    searchOptions: { combineWith: 'AND', prefix: (term) => !term.startsWith(CHARACTER_PREFIX) },
  });
  /** Maps each mark's key to its indexed text. */
  #indexed = new Map<string, string>();
  #updating: Promise<void> = Promise.resolve();

  /** Indexes the marks that are new or changed. */
  update(pages: MarkedPages): void {
    this.#updating = this.#updating.then(async () => {
      await pause(0);
      const wanted = new Map<string, string>();
      for (const [address, { title, marks }] of Object.entries(pages)) {
        const { hostname } = new URL(address);
        for (const { id, text, comment, title: own = title } of marks)
          wanted.set(keyOf(address, id), fold(`${text} ${comment} ${own} ${hostname}`));
      }
      this.#index.discardAll([...this.#indexed].flatMap(([id, words]) => (wanted.get(id) === words ? [] : [id])));
      const added = [...wanted].filter(([id, words]) => this.#indexed.get(id) !== words);
      await this.#index.addAllAsync(
        added.map(([id, words]) => ({ id, words })),
        { chunkSize: MARKS_AT_ONCE },
      );
      this.#indexed = wanted;
    });
  }

  /** Returns the pages, with only those marks that have every word of the query. */
  async find(pages: MarkedPages, typed: string): Promise<MarkedPages> {
    const query = fold(typed).trim();
    if (!query) return pages;
    await this.#updating;
    const literals = query.match(LITERAL) ?? [];
    const keys =
      termsOf(query).length > 0 ? this.#index.search(query).map(({ id }) => id as string) : [...this.#indexed.keys()];
    const found = new Set(keys.filter((key) => literals.every((literal) => this.#indexed.get(key)?.includes(literal))));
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

/** Removes accents, and the difference between full-width and half-width characters. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

/** Each unspaced character is a term, written as its code point because the index is slow with a large alphabet. */
function termsOf(text: string): string[] {
  const terms = Array.from(text.matchAll(TERM), ([word, character]) =>
    character ? CHARACTER_PREFIX + character.codePointAt(0)?.toString(16) : word,
  );
  return [...new Set(terms)];
}
