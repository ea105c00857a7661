// Lines a page's passages up with its true text, which says nothing of where on the page it stood.
import type { Passage } from '../../src/score/facts/passages.ts';
import { NGRAM_LENGTH, wordsOf } from '../corpus/measure.ts';

export interface Label {
  words: number;
  /** The share of its words that are body text. */
  body: number;
}

/** From this many words on, a match is no accident. */
const LONG = 10;
const NEARBY_WORDS = 40;

class TrueText {
  readonly words: string[] = [];
  readonly #lineStarts = new Set<number>();
  readonly #places = new Map<string, number[]>();
  /** Each true word is given to one passage, so a table of contents cannot claim the headings too. */
  readonly #claimed: Uint8Array;

  constructor(text: string) {
    for (const line of text.toLowerCase().split('\n')) {
      this.#lineStarts.add(this.words.length);
      for (const word of wordsOf(line)) this.words.push(word);
    }
    this.#lineStarts.add(this.words.length);
    this.#claimed = new Uint8Array(this.words.length);
    for (const [place, word] of this.words.entries()) {
      const places = this.#places.get(word) ?? [];
      if (places.push(place) === 1) this.#places.set(word, places);
    }
  }

  /** The longest unclaimed match of `words` from `from` on; among equals, the one nearest to `near`. */
  find(words: string[], from: number, near: number): { place: number; length: number } {
    let best = { place: 0, length: 0 };
    for (const place of this.#places.get(words[from] ?? '') ?? []) {
      let length = 0;
      while (this.#claimed[place + length] === 0 && this.words[place + length] === words[from + length]) length++;
      const isNearer = length === best.length && Math.abs(place - near) < Math.abs(best.place - near);
      if (length > best.length || isNearer) best = { place, length };
    }
    return best;
  }

  isLine(place: number, length: number): boolean {
    return this.#lineStarts.has(place) && this.#lineStarts.has(place + length);
  }

  claim(place: number, length: number, value = 1): void {
    this.#claimed.fill(value, place, place + length);
  }
}

export function labelPassages(passages: Passage[], text: string): Label[] {
  const truth = new TrueText(text);
  const items = passages.map(({ block, index }) => ({
    index,
    words: wordsOf(block.text.toLowerCase()),
    body: 0,
    place: 0,
  }));
  type Item = (typeof items)[number];

  const match = (item: Item, near: number, isBesideBody: boolean): void => {
    const { words } = item;
    const runs: { place: number; length: number }[] = [];
    for (let from = 0; from < words.length; ) {
      const run = truth.find(words, from, runs.at(-1)?.place ?? near);
      const isPlausible =
        words.length >= NGRAM_LENGTH ||
        truth.isLine(run.place, run.length) ||
        (isBesideBody && Math.abs(run.place - near) < NEARBY_WORDS);
      const counts = run.length >= Math.min(NGRAM_LENGTH, words.length) && isPlausible;
      if (counts) {
        truth.claim(run.place, run.length);
        runs.push(run);
      }
      from += counts ? run.length : 1;
    }
    item.body = runs.reduce((sum, run) => sum + run.length, 0) / (words.length || 1);
    item.place = (runs.at(-1)?.place ?? 0) + (runs.at(-1)?.length ?? 0);
    if (item.body >= 0.4) return;
    item.body = 0;
    for (const run of runs) truth.claim(run.place, run.length, 0);
  };

  for (const item of items.filter(({ words }) => words.length >= LONG).sort((a, b) => b.words.length - a.words.length))
    match(item, 0, false);
  // Short passages go outward from the long ones, each looked for where its neighbour was found.
  const queue = items.filter((item) => item.body > 0);
  const tried = new Set(items.filter(({ words }) => words.length >= LONG));
  for (const item of queue) {
    for (const step of [-1, 1]) {
      for (
        let next = items[item.index + step], gap = 0;
        next && gap < 4 && !next.body;
        next = items[next.index + step], gap++
      ) {
        if (tried.has(next)) continue;
        tried.add(next);
        match(next, step > 0 ? item.place : item.place - item.words.length, true);
        if (next.body > 0) queue.push(next);
      }
    }
  }
  for (const item of items) if (!tried.has(item) && item.words.length > 1) match(item, 0, false);
  return items.map(({ words, body }) => ({ words: words.length, body }));
}
