/** An object in a page's data, such as a JSON-LD node. It prints as its label, and loops like a list of one item. */
export class Item {
  [property: string]: unknown;

  constructor(entries: Iterable<readonly [string, unknown]> = []) {
    // A page's property must not hide a method.
    for (const [key, value] of entries) if (!(key in Item.prototype)) this[key] = value;
  }

  toString(): string {
    return labelOf(this) ?? JSON.stringify(this);
  }

  *[Symbol.iterator](): Generator<Item> {
    yield this;
  }
}

export function labelOf({ text, name, url, contentUrl, value }: Item): string | undefined {
  // A step of a recipe has both a name and its text. The name is often the text cut short.
  const label = [text, name, url, contentUrl, value].find((each) => typeof each === 'string' && each !== '');
  return label as string | undefined;
}

/**
 * Follows one key of a path. JSON-LD may give any value alone or in a list, and a name or an address in place of an
 * object, so a step fits each of these. A missing value is `null`.
 */
export function stepInto(value: unknown, key: unknown): unknown {
  if (value === null || value === undefined) return null;
  const name = String(key);
  if (value instanceof Item) {
    const isSameName = (each: string): boolean => each.toLowerCase() === name.toLowerCase();
    const ownKey = Object.hasOwn(value, name) ? name : Object.keys(value).find(isSameName);
    if (ownKey !== undefined) return value[ownKey];
  }
  const list = [value].flat();
  if (name === '*') return list;
  if (name === 'size') return typeof value === 'string' ? value.length : list.length;
  const index = name === 'first' ? 0 : name === 'last' ? -1 : /^-?\d+$/.test(name) ? Number(name) : undefined;
  if (index !== undefined) return list.at(index) ?? null;
  if (Array.isArray(value)) {
    const found = value.flatMap((item) => stepInto(item, key) ?? []);
    return found.length > 0 ? found : null;
  }
  const impliedKeys = /^https?:\/\/\S+$/.test(String(value)) ? ['url', 'contentUrl'] : ['name', 'text'];
  return typeof value === 'string' && impliedKeys.includes(name) ? value : null;
}

/** The keys of a path such as `Recipe:author[0].name`. */
export function keysIn(path: string): string[] {
  return path.split(/[.:[\]]/).filter(Boolean);
}

/** Collapses white space and removes indentation, which Markdown would take for code. */
export function tidyLines(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
