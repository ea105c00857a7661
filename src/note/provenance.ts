// Tells a page's signs from a template's, however the template has cut and joined them.
//
// Templates work on the real values. Beside each text, its *shadow* is kept: the same text, with a twin in place of
// each sign that came from the page. A filter runs on both, and the note's body is written from the shadows.
import { Item } from './page/item.ts';

const SIGNS = '\\`[]<>$&*_~=%#|!()^-+.:"\'\n';
/** Unicode sets these code points aside for a program's own use. */
const FIRST_TWIN = 0xfdd0;
export const SIGN = new RegExp(`[${SIGNS.replace(/[\\\]^-]/g, '\\$&')}]`, 'g');
/** The last is the twin of no sign. */
const TWIN = /[\ufdd0-\ufdea]/g;
/** A key that is no markup stays as it is, so that filters find it. */
const PLAIN_KEY = /^@?[a-z\d]+(?:[_:.-][a-z\d]+)*$/i;

/** The shadow of a text that is all the page's. */
export function mask(text: string): string {
  return text.replace(SIGN, (sign) => String.fromCharCode(FIRST_TWIN + SIGNS.indexOf(sign)));
}

export function unmask(shadow: string): string {
  return shadow.replace(TWIN, (twin) => SIGNS.charAt(twin.charCodeAt(0) - FIRST_TWIN));
}

/** A text with no sign cannot show whose it is. Taking it for the page's does no harm, and keeps a link's address whole. */
export function withMark(shadow: string): string {
  return shadow.search(SIGN) < 0 && !hasTwins(shadow) ? shadow.replace(/\S/u, '$&\ufdea') : shadow;
}

export function hasTwins(shadow: string): boolean {
  return shadow.search(TWIN) >= 0;
}

/** The shadows of one run's texts. A text that it does not know is the page's, so no path around it lets markup in. */
export class Provenance {
  readonly #shadows = new Map<string, string>();

  knows(text: string): boolean {
    return this.#shadows.has(text);
  }

  shadowOf<Value>(value: Value): Value {
    const shadowOfKey = (key: string): string => (PLAIN_KEY.test(key) ? key : mask(key));
    return mapTexts(value, (text) => this.#shadows.get(text) ?? mask(text), shadowOfKey);
  }

  /** For the template's own words, and for Markdown. */
  own<Value>(value: Value): Value {
    for (const text of textsIn(value)) this.set(text, text);
    return value;
  }

  fromPage<Value>(value: Value): Value {
    for (const text of textsIn(value)) this.set(text, mask(text));
    return value;
  }

  /** Where one text comes about in two ways, a sign is the page's if it is in either. */
  set(text: string, shadow: string): void {
    const known = this.#shadows.get(text);
    const isRival = known !== undefined && known !== shadow && known.length === shadow.length;
    this.#shadows.set(text, isRival ? shadow.replace(SIGN, (_, place: number) => known.charAt(place)) : shadow);
  }

  /**
   * Notes the shadows of what a filter has made of `inputs`. `rerun` runs it on their shadows. Where that gives
   * another text, the filter has looked at the page's signs, and all of what it made counts as the page's.
   */
  derive<Result>(result: Result, inputs: unknown[], rerun: (shadows: unknown[]) => unknown): Result {
    const shadows = this.shadowOf(inputs);
    if (!textsIn(shadows).some(hasTwins)) return this.own(result);
    const given = new Set(textsIn(inputs));
    const followed = textsIn(attempt(() => rerun(shadows)));
    for (const [place, text] of textsIn(result).entries()) {
      const shadow = followed[place] ?? '';
      if (unmask(shadow) === text) this.set(text, shadow);
      else if (!given.has(text)) this.fromPage(text);
    }
    return result;
  }
}

/** A filter may refuse a shadow and take the real value. */
function attempt(run: () => unknown): unknown {
  try {
    return run();
  } catch {
    return undefined;
  }
}

function textsIn(value: unknown): string[] {
  const texts: string[] = [];
  mapTexts(value, (text) => String(texts.push(text)));
  return texts;
}

/** Goes through lists and plain data, and leaves other objects as they are. */
export function mapTexts<Value>(
  value: Value,
  change: (text: string) => string,
  changeKey: (key: string) => string = String,
): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, changeKey)) as Value;
  if (!value || ![Item.prototype, Object.prototype].includes(Object.getPrototypeOf(value))) return value;
  const entries = Object.entries(value as object).map(
    ([key, inner]) => [changeKey(key), mapTexts(inner, change, changeKey)] as const,
  );
  return (value instanceof Item ? new Item(entries) : Object.fromEntries(entries)) as Value;
}
