import type { Head } from '../../snapshot/types.ts';
import { unescaped } from './text.ts';

export const TITLE_METAS = ['citation_title', 'og:title', 'twitter:title'];

const MAX_REPEATS = 50;

/** The page's `meta` tags, by lower-case name. */
export class Metas {
  readonly #contents = new Map<string, string[]>();

  constructor({ metas }: Head) {
    for (const meta of metas) {
      if (!meta.content?.trim()) continue;
      this.#add(meta.name ?? meta['http-equiv'], meta.content);
      this.#add(meta.property, meta.content);
      this.#add(meta.itemprop, meta.content);
    }
  }

  /** The first content of each of the names that the page has. */
  each(names: string[]): string[] {
    return this.lists(names).map((contents) => contents[0] ?? '');
  }

  /** The first content of each tag whose name fits the pattern. */
  matching(pattern: RegExp): string[] {
    return this.each([...this.#contents.keys()].filter((name) => pattern.test(name)));
  }

  /** All the contents of each of the names that the page has. */
  lists(names: string[]): string[][] {
    const found = names.map((name) => this.#contents.get(name)).filter((contents) => contents !== undefined);
    return found.map((contents) => contents.map(unescaped));
  }

  #add(name: string | undefined, content: string): void {
    if (!name) return;
    const known = this.#contents.get(name.toLowerCase());
    if (!known) this.#contents.set(name.toLowerCase(), [content]);
    else if (known.length < MAX_REPEATS) known.push(content);
  }
}
