import type { Language } from '../types.ts';
import type { Random } from './random.ts';
import { CODE, FORMULAS, VOCABULARY, type Vocabulary } from './words.ts';

/** Makes up plain text, code and formulas. */
export class Text {
  readonly words: Vocabulary;
  /** The gap between two sentences. */
  readonly space: string;
  readonly #random: Random;

  constructor(random: Random, language: Language) {
    this.#random = random;
    this.words = VOCABULARY[language];
    this.space = language === 'zh' ? '' : ' ';
  }

  /** Fills one of the patterns, and starts it with a capital. */
  from(patterns: string[]): string {
    const text = this.#fill(this.#random.pick(patterns), this.words);
    return /^v\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
  }

  sentence(): string {
    return this.from(this.words.sentences);
  }

  phrase(): string {
    return this.from(this.words.phrases);
  }

  /** Returns an English noun, which serves as a name in code and addresses. */
  name(): string {
    return this.#random.pick(VOCABULARY.en.nouns);
  }

  code(language: string): string {
    const parts = this.#random.some(1, language === 'json' ? 1 : 3, () => this.#random.pick(CODE[language] ?? []));
    return this.#fill(parts.join('\n'), VOCABULARY.en);
  }

  formula(): string {
    return this.#fill(this.#random.pick(FORMULAS), VOCABULARY.en);
  }

  #fill(pattern: string, { nouns, verbs, adjectives }: Vocabulary): string {
    const lists: Record<string, string[]> = { N: nouns, V: verbs, A: adjectives };
    return pattern.replace(/[NVAD](?![a-z])/g, (slot) =>
      slot === 'D' ? String(this.#random.between(2, 9)) : this.#random.pick(lists[slot] ?? []),
    );
  }
}
