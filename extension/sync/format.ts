// The format of `storage.sync`. The browsers keep only the last write to a key, so each version of an item has keys of
// its own, which are named by a hash of their contents: `FORMAT.HASH.PART`. No key is ever given a second value.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hash } from '../../src/shared/hash.ts';
import { type Clock, ClockSchema } from './clock.ts';
import type { Version } from './merge.ts';

const FORMAT = 1;
const KEY = /^(\d+)\.(\w+)\.\d+$/;
/** This leaves over 1,000 of a key's 8,192 bytes for the name and the clock. */
const PART_LENGTH = 7000;

/** Every part has the name and the clock, so that it can be cleared away even if the others never arrive. */
const PartSchema = v.object({
  name: v.string(),
  clock: ClockSchema,
  parts: v.pipe(v.number(), v.integer(), v.minValue(1)),
  text: v.string(),
});
const ContentsSchema = v.object({ value: v.string(), place: v.number() });

type Part = v.InferOutput<typeof PartSchema>;

/** Keys and values of `storage.sync`. */
export type Entries = Record<string, unknown>;

/** The keys that hold one version. */
export interface Written {
  name: string;
  clock: Clock;
  keys: string[];
  /** This is absent while parts are missing, and if a newer Pith wrote the version. */
  version?: Version;
  isNewer?: boolean;
}

export interface SyncedCopy {
  written: Written[];
  damagedKeys: string[];
  hasNewer: boolean;
}

/** Compressing makes room, and base 64 leaves nothing that a browser would escape or count as several bytes. */
export function encode(name: string, { clock, value, place }: Version): Entries {
  const text = btoa(strFromU8(deflateSync(strToU8(JSON.stringify({ value, place }))), true));
  const id = hashOf(name, clock, text);
  const parts = Math.ceil(text.length / PART_LENGTH);
  return Object.fromEntries(
    Array.from({ length: parts }, (_, index): [string, Part] => [
      keyOf(id, index),
      { name, clock, parts, text: text.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH) },
    ]),
  );
}

/** `isUnderstood` tells whether this Pith could store an item's value without losing any of it. */
export function decode(entries: Entries, isUnderstood: (name: string, value: string) => boolean): SyncedCopy {
  const copy: SyncedCopy = { written: [], damagedKeys: [], hasNewer: false };
  const keysById = new Map<string, string[]>();
  for (const key of Object.keys(entries)) {
    const [, format, id = ''] = KEY.exec(key) ?? [];
    if (Number(format) === FORMAT) keysById.set(id, [...(keysById.get(id) ?? []), key]);
    else if (Number.parseInt(key, 10) > FORMAT) copy.hasNewer = true;
    else copy.damagedKeys.push(key);
  }
  for (const [id, keys] of keysById) {
    try {
      const { version, ...written } = readVersion(id, keys, entries);
      const isNewer = version !== undefined && !isUnderstood(written.name, version.value);
      copy.written.push(isNewer ? { ...written, isNewer } : { ...written, version });
      copy.hasNewer ||= isNewer;
    } catch {
      copy.damagedKeys.push(...keys);
    }
  }
  return copy;
}

/** Lists the versions that can be used, by their item's name. */
export function versionsIn({ written }: SyncedCopy): Map<string, Version[]> {
  const versions = new Map<string, Version[]>();
  for (const { name, version } of written) if (version) versions.set(name, [...(versions.get(name) ?? []), version]);
  return versions;
}

/** Throws if the keys are damaged. */
function readVersion(id: string, keys: string[], entries: Entries): Written {
  const [{ name, clock, parts }] = keys.map((key) => v.parse(PartSchema, entries[key])) as [Part];
  if (keys.length < parts) return { name, clock, keys };
  const text = keys.map((_, index) => v.parse(PartSchema, entries[keyOf(id, index)]).text).join('');
  if (hashOf(name, clock, text) !== id) throw new Error('The contents do not match their hash.');
  const contents = v.parse(ContentsSchema, JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true)))));
  return { name, clock, keys, version: { ...contents, clock } };
}

function keyOf(id: string, index: number): string {
  return `${FORMAT}.${id}.${index}`;
}

/** One hash of 32 bits would now and then give two versions the same keys. Browsers reorder a clock's members. */
function hashOf(name: string, clock: Clock, text: string): string {
  const header = JSON.stringify([name, Object.entries(clock).sort()]);
  return [header + text, text + header].map((each) => hash(each).toString(36)).join('_');
}
