import { CSS_MODULE_NAME, GENERATED_NAME, PER_PAGE_NAME, UTILITY_NAME } from '../lexicon/classes.ts';
import type { ElementNode, Snapshot } from '../snapshot/types.ts';

const NAMING_ATTRIBUTES = ['itemprop', 'data-testid', 'data-component', 'data-module', 'data-widget_type', 'role'];
const NAMING_TAGS = /^(article|aside|footer|form|header|main|nav|figcaption|[a-z]+-[a-z-]+)$/;

/** Picks the names of an element that the site's other pages will use too. */
export class StableNames {
  readonly #pageWords: string;

  constructor(snapshot: Snapshot) {
    const path = snapshot.url.replace(/^\w+:\/\/[^/]*/, '');
    this.#pageWords = ` ${wordsOf(`${path} ${snapshot.head.title}`).join(' ')} `;
  }

  /** Returns CSS selectors that say what the element is, the most reliable first. An unnamed element has none. */
  selectorsOf(element: ElementNode): string[] {
    const { attributes } = element;
    const tag = tagSelector(element);
    const allClasses = classesOf(element);
    const classes = allClasses.filter((name) => this.#isStableClass(name) && !UTILITY_NAME.test(name));
    const id = attributes.id ?? '';
    const idStem = stemOf(id);
    return [
      ...(classes.length > 0 ? [`${tag}.${classes.slice(0, 3).join('.')}`] : []),
      ...(isHandWritten(id) && !this.#namesThisPage(wordsOf(id).slice(-2)) ? [`${tag}#${id}`] : []),
      ...NAMING_ATTRIBUTES.filter(
        (name) => isHandWritten(attributes[name] ?? '') && attributes[name] !== 'presentation',
      ).map((name) => `${tag}[${name}="${attributes[name]}"]`),
      ...allClasses
        .flatMap((name) => (/[-_]\d+$/.test(name) && !CSS_MODULE_NAME.test(name) ? [] : (stemOf(name) ?? [])))
        .map((stem) => `${tag}[class*="${stem}"]`),
      ...(idStem ? [`${tag}[id^="${idStem}"]`] : []),
      ...(NAMING_TAGS.test(tag) ? [tag] : []),
    ];
  }

  /** Returns the element's tag with its utility classes. This selector is too weak to use outside a path. */
  styledTagOf(element: ElementNode): string {
    const classes = classesOf(element).filter((name) => UTILITY_NAME.test(name) && /^[a-z][a-z\d-]*$/.test(name));
    return [tagSelector(element), ...classes.slice(0, 4)].join('.');
  }

  #isStableClass(name: string): boolean {
    const words = wordsOf(name);
    const namesPage = words.length > 2 && this.#namesThisPage(words.slice(1));
    return isHandWritten(name) && !PER_PAGE_NAME.test(name) && !namesPage;
  }

  #namesThisPage(words: string[]): boolean {
    return this.#pageWords.includes(` ${words.join(' ')} `);
  }
}

/** A tag such as Word's `o:p` would need escaping. */
export function tagSelector({ tag }: ElementNode): string {
  return /^[a-z][a-z\d-]*$/.test(tag) ? tag : '*';
}

function classesOf(element: ElementNode): string[] {
  return element.attributes.class?.match(/\S+/g) ?? [];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

/** Whether a person wrote the name, and not a build tool or a database. */
function isHandWritten(name: string): boolean {
  if (!/^[a-z][\w-]{1,59}$/i.test(name) || GENERATED_NAME.test(name) || CSS_MODULE_NAME.test(name)) return false;
  return name.split(/[-_]+/).every(isWord);
}

function isWord(part: string): boolean {
  // Shorter runs of consonants are abbreviations, which are common in pinyin.
  if (/^[^aeiouy]{6,}$/i.test(part)) return false;
  if (/^[A-Z]?[a-z]*$|^[A-Z]{2,4}$|^[a-z]{3,}\d$|^h\d$/.test(part)) return true;
  const words = part.split(/(?=[A-Z])/);
  return /^[a-z]+$/i.test(part) && part.length > 3 * words.length && words.every((word) => /[aeiouy]/i.test(word));
}

/** Returns the fixed start of a generated name: `Post_body__` of `Post_body__x7Kq2`, `comment-` of `comment-4711`. */
function stemOf(name: string): string | undefined {
  if (GENERATED_NAME.test(name) || UTILITY_NAME.test(name) || PER_PAGE_NAME.test(name) || isHandWritten(name))
    return undefined;
  const [, moduleStem, viteStem] = CSS_MODULE_NAME.exec(name) ?? [];
  const stem = /^(.{3,}?[-_]+)[a-z\d]+$/i.exec(name)?.[1];
  return moduleStem ?? viteStem ?? (stem && isHandWritten(stem) ? stem : undefined);
}
