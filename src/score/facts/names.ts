import { rolesOf } from './roles.ts';
import { nameWords } from './words.ts';

/** A tag, or the value of a class, id or role attribute. */
export interface Name {
  /** Place among the page's names. */
  index: number;
  words: string[];
  roles: number;
  /** The same for names that differ only in digits or later classes, as `post-17 odd` and `post-204` do. */
  family: number;
}

/** Pages repeat their names, so each is read once. */
export class Names {
  readonly all: Name[] = [];
  readonly #byText = new Map<string, Name>();
  readonly #families = new Map<string, number>();

  read(text: string): Name {
    const known = this.#byText.get(text);
    if (known) return known;
    const words = nameWords(text);
    const key = text.trim().replace(/\s[\s\S]*|\d+/g, '');
    if (!this.#families.has(key)) this.#families.set(key, this.#families.size + 1);
    const name = { index: this.all.length, words, roles: rolesOf(words), family: this.#families.get(key) ?? 0 };
    this.all.push(name);
    this.#byText.set(text, name);
    return name;
  }
}
