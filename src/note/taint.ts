// Taint tracking, which lets a page's text stay text while the template author's Markdown works.
//
// One string often mixes the two, as in `{{ title | prepend: "## " }}`, so taint is kept for each character. Tags and
// filters work on the real strings. For each string the tracker keeps a *masked copy*, in which every syntax character
// from the page is swapped for a reserved code point. A filter runs a second time on the masked copies, which carries
// the taint into its result with no knowledge of the filter. The body is joined from masked copies, and
// `escape-body.ts` escapes each masked character for its context. Front matter, file names and paths need none of
// this, because they treat a whole printed value as data. Three simpler designs fail. With one taint flag for a whole
// value, the `## ` above is escaped too. A safe-Markdown type, as in Jinja, must escape the title when `prepend` joins
// it, before it is known whether the result goes into a line, code, a link or YAML. With masked strings alone,
// `title == "a-b"` is false, and `replace: "-", "+"` finds only the page's hyphens or only the author's.
import { Item } from './page/item.ts';

/** The characters that can be syntax in Markdown, in HTML or in a note app. */
const SYNTAX_CHARACTERS = '\\`[]<>$&*_~=%#|!()^-+.:"\'\n';
export const SYNTAX = new RegExp(`[${SYNTAX_CHARACTERS.replace(/[\\\]^-]/g, '\\$&')}]`, 'g');
/** The masks are the noncharacters from U+FDD0 on, which Unicode reserves for a program's own use. */
const FIRST_MASK = 0xfdd0;
/** This mask follows the others and stands for no character. */
const EMPTY_MASK = '\ufdea';
const MASKED = /[\ufdd0-\ufdea]/g;
/** A key such as `@type` or `og:title` is harmless, and stays unmasked so that filters can look it up. */
const PLAIN_KEY = /^@?[a-z\d]+(?:[_:.-][a-z\d]+)*$/i;

/** The masked copy of a text that came wholly from the page. */
export function mask(text: string): string {
  return text.replace(SYNTAX, (character) => String.fromCharCode(FIRST_MASK + SYNTAX_CHARACTERS.indexOf(character)));
}

export function unmask(masked: string): string {
  return masked.replace(MASKED, (character) => SYNTAX_CHARACTERS.charAt(character.charCodeAt(0) - FIRST_MASK));
}

export function isTainted(masked: string): boolean {
  return masked.search(MASKED) >= 0;
}

/** Taints a text that has no syntax character to mask, so that its spaces are still encoded in a link's address. */
export function taintIfPlain(masked: string): string {
  return masked.search(SYNTAX) < 0 && !isTainted(masked) ? masked.replace(/\S/u, `$&${EMPTY_MASK}`) : masked;
}

/**
 * Keeps the masked copies for one run of a template. Strings have no identity, so a copy is filed under its real
 * text. An unknown string counts as wholly tainted, so a route that the tracker misses lets no markup in.
 */
export class TaintTracker {
  readonly #copies = new Map<string, string>();

  has(text: string): boolean {
    return this.#copies.has(text);
  }

  maskedCopy<Value>(value: Value): Value {
    const maskKey = (key: string): string => (PLAIN_KEY.test(key) ? key : mask(key));
    return mapStrings(value, (text) => this.#copies.get(text) ?? mask(text), maskKey);
  }

  /** Records a value as the author's own text, or as Markdown that Pith wrote. */
  trust<Value>(value: Value): Value {
    for (const text of stringsIn(value)) this.record(text, text);
    return value;
  }

  /** Records a value as the page's text. */
  taint<Value>(value: Value): Value {
    for (const text of stringsIn(value)) this.record(text, mask(text));
    return value;
  }

  /** When the same text arises twice, a character is tainted if it was tainted either time. */
  record(text: string, masked: string): void {
    const earlier = this.#copies.get(text);
    const canMerge = earlier !== masked && earlier?.length === masked.length;
    this.#copies.set(text, canMerge ? masked.replace(SYNTAX, (_, index: number) => earlier.charAt(index)) : masked);
  }

  /**
   * Carries the taint of a filter's `inputs` into its `result`. `rerun` runs the filter on their masked copies. If that
   * gives a different text, the filter depends on the masked characters, and the text is tainted as a whole.
   */
  propagate<Result>(result: Result, inputs: unknown[], rerun: (maskedInputs: unknown[]) => unknown): Result {
    const maskedInputs = this.maskedCopy(inputs);
    if (!stringsIn(maskedInputs).some(isTainted)) return this.trust(result);
    const inputStrings = new Set(stringsIn(inputs));
    let maskedResults: string[] = [];
    try {
      maskedResults = stringsIn(rerun(maskedInputs));
    } catch {
      // A filter may refuse a masked copy although it took the real value.
    }
    for (const [index, text] of stringsIn(result).entries()) {
      const masked = maskedResults[index] ?? '';
      if (unmask(masked) === text) this.record(text, masked);
      else if (!inputStrings.has(text)) this.taint(text);
    }
    return result;
  }
}

function stringsIn(value: unknown): string[] {
  const strings: string[] = [];
  mapStrings(value, (text) => String(strings.push(text)));
  return strings;
}

/** Copies lists and plain data with each string changed. Other objects stay as they are. */
export function mapStrings<Value>(
  value: Value,
  change: (text: string) => string,
  changeKey: (key: string) => string = String,
): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, changeKey)) as Value;
  if (!value || ![Item.prototype, Object.prototype].includes(Object.getPrototypeOf(value))) return value;
  const entries = Object.entries(value as object).map(
    ([key, inner]) => [changeKey(key), mapStrings(inner, change, changeKey)] as const,
  );
  return (value instanceof Item ? new Item(entries) : Object.fromEntries(entries)) as Value;
}
