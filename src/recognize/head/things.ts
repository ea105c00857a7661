// JSON-LD may give any value alone, in a list or wrapped in an object.
import { unescaped } from './text.ts';

export type Thing = Record<string, unknown>;

/** Each `@id` is looked up among all the things, so their number is capped. */
export const MAX_THINGS = 500;

export function isThing(value: unknown): value is Thing {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value.slice(0, MAX_THINGS) : [value];
}

export function texts(value: unknown): string[] {
  const values = listOf(value).map((item) => (isThing(item) ? item['@value'] : item));
  return values.flatMap((item) => (typeof item === 'string' && item.trim() ? [unescaped(item)] : []));
}
