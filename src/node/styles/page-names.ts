import type { Selector } from 'css-what';
import type { LightRoot } from '../dom.ts';
import { keyOf } from './selector-list.ts';

/** In a selector list with none of these characters, every comma, `.` and `#` means what it seems to. */
const NEEDS_PARSING = /[(["'\\]/;
const ID_OR_CLASS = /[.#][\w\x80-\uffff-]+/g;

/** A page's tags, ids and classes. Most of a site's selectors name one that the page lacks, and so cannot match. */
export class PageNames {
  readonly #names = { tag: new Set<string>(), id: new Set<string | undefined>(), class: new Set<string>() };

  constructor({ elements }: LightRoot) {
    for (const { name, attribs, classes } of elements) {
      this.#names.tag.add(name);
      this.#names.id.add(attribs.id);
      for (const className of classes) this.#names.class.add(className);
    }
  }

  mayMatch(selector: Selector[]): boolean {
    return selector.every((part) => {
      const key = keyOf(part);
      return !key || key.kind === 'attribute' || this.#names[key.kind].has(key.name);
    });
  }

  /** Judges a selector list as it is written, which spares most rules from being parsed at all. */
  mayMatchSource(source: string): boolean {
    if (NEEDS_PARSING.test(source)) return true;
    const isPresent = (word: string): boolean => this.#names[word.startsWith('#') ? 'id' : 'class'].has(word.slice(1));
    return source.split(',').some((selector) => selector.match(ID_OR_CLASS)?.every(isPresent) ?? true);
  }
}
