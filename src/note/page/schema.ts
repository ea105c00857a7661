import type { DeclaredData } from '../../data/queries.ts';
import { thingsIn, typesOf } from '../../recognize/head/json-ld.ts';
import { withoutEntities } from '../../recognize/head/text.ts';
import { isThing, type Thing } from '../../recognize/head/things.ts';
import { linkUrl } from '../../shared/address/resolve.ts';
import { Item, tidyLines } from './item.ts';

const ADDRESS_KEY = /^(?:url|image|logo|photo|screenshot|sameAs|mainEntityOfPage)$|U(?:rl|RL)$/;
const MAX_DEPTH = 20;
/** Things refer to each other in circles, and a few references can stand for a great deal. */
const MAX_REFERENCE_DEPTH = 3;
const MAX_REFERRED_VALUES = 50_000;

/** What the page's JSON-LD describes, with references followed and addresses absolute. */
export function readThings({ jsonLd, base }: DeclaredData): Item[] {
  const things = thingsIn(jsonLd).filter((thing) => thing['@type'] !== undefined || !thing['@graph']);
  const described = new Map(things.filter((thing) => !isReference(thing)).map((thing) => [thing['@id'], thing]));
  let allowance = MAX_REFERRED_VALUES;

  /** `trail` has the thing, and those that references led to on the way here. */
  function clean(value: unknown, key: string, depth: number, trail: Thing[]): unknown {
    if (trail.length > 1) allowance--;
    if (typeof value === 'string') {
      const text = tidyLines(withoutEntities(value));
      return ADDRESS_KEY.test(key) ? linkUrl(text, base) : text;
    }
    if (depth > MAX_DEPTH) return null;
    if (Array.isArray(value)) return value.map((item) => clean(item, key, depth + 1, trail));
    if (!isThing(value)) return value;
    const wrapped = value['@value'] ?? value['@list'] ?? value['@set'];
    if (wrapped !== undefined) return clean(wrapped, key, depth + 1, trail);
    const meant = isReference(value) ? described.get(value['@id']) : undefined;
    if (meant && !trail.includes(meant) && trail.length <= MAX_REFERENCE_DEPTH && allowance > 0)
      return clean(meant, key, depth, [...trail, meant]);
    const entries = Object.entries(value).filter(([name]) => name !== '@context' && name !== '@graph');
    return new Item(entries.map(([name, inner]) => [name, clean(inner, name, depth + 1, trail)]));
  }

  return things.filter((thing) => !isReference(thing)).map((thing) => clean(thing, '', 0, [thing]) as Item);
}

/** The first thing of each type under that type's name, and under `all` a list for each type. */
export function byType(things: Item[]): Item {
  const lists = new Map<string, Item[]>();
  for (const thing of things) for (const type of typesOf(thing)) lists.set(type, [...(lists.get(type) ?? []), thing]);
  return new Item([...Array.from(lists, ([type, [first]]) => [type, first] as const), ['all', new Item(lists)]]);
}

function isReference(thing: Thing): boolean {
  return typeof thing['@id'] === 'string' && Object.keys(thing).every((key) => key === '@id' || key === '@type');
}
