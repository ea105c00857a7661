import type { DeclaredData } from '../../data/queries.ts';
import { thingsIn, typesOf } from '../../recognize/head/json-ld.ts';
import { withoutEntities } from '../../recognize/head/text.ts';
import { isThing, type Thing } from '../../recognize/head/things.ts';
import { linkUrl } from '../../shared/address/resolve.ts';
import { Item, tidyLines } from './item.ts';

const ADDRESS_KEY = /^(?:url|image|logo|photo|screenshot|sameAs|mainEntityOfPage)$|U(?:rl|RL)$/;
/** The page controls its JSON-LD, so nesting is limited, and so are references, which can expand exponentially. */
const MAX_DEPTH = 20;
const MAX_REFERENCE_DEPTH = 3;
const MAX_REFERRED_VALUES = 50_000;

/** Reads the page's JSON-LD nodes, with `@id` references followed and addresses made absolute. */
export function readThings({ jsonLd, base }: DeclaredData): Item[] {
  const things = thingsIn(jsonLd).filter((thing) => thing['@type'] !== undefined || !thing['@graph']);
  const byId = new Map(things.filter((thing) => !isReference(thing)).map((thing) => [thing['@id'], thing]));
  let valuesLeft = MAX_REFERRED_VALUES;

  /** `trail` holds the starting node and each node that a reference has led to since, which reveals a cycle. */
  function clean(value: unknown, key: string, depth: number, trail: Thing[]): unknown {
    if (trail.length > 1) valuesLeft--;
    if (typeof value === 'string') {
      const text = tidyLines(withoutEntities(value));
      return ADDRESS_KEY.test(key) ? linkUrl(text, base) : text;
    }
    if (depth > MAX_DEPTH) return null;
    if (Array.isArray(value)) return value.map((item) => clean(item, key, depth + 1, trail));
    if (!isThing(value)) return value;
    const wrapped = value['@value'] ?? value['@list'] ?? value['@set'];
    if (wrapped !== undefined) return clean(wrapped, key, depth + 1, trail);
    const target = isReference(value) ? byId.get(value['@id']) : undefined;
    if (target && !trail.includes(target) && trail.length <= MAX_REFERENCE_DEPTH && valuesLeft > 0)
      return clean(target, key, depth, [...trail, target]);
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
