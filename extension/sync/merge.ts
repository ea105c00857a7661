// Merges this device's values with the versions from other devices. It knows neither storage nor what a value means.
import * as v from 'valibot';
import { ClockSchema, includes, isLater, joinClocks } from './clock.ts';

/** The value of an item that is deleted, or that a device never had. */
export const ABSENT = '';

const VersionSchema = v.object({
  clock: ClockSchema,
  value: v.string(),
  /** The item's position in its list. It is not part of the value, so it never causes a conflict. */
  place: v.number(),
});

export const ItemSchema = v.object({
  /** The value that this device uses, as of the last merge. */
  value: v.string(),
  /** The changes that this device has made, taken or declined. */
  clock: ClockSchema,
  /** This device's id in the item's clocks. */
  device: v.optional(v.string()),
  /** Every known version that no other was made from. */
  versions: v.array(VersionSchema),
});

export type Version = v.InferOutput<typeof VersionSchema>;
export type Item = v.InferOutput<typeof ItemSchema>;

/** Each map's keys are the names of items. */
export interface MergeInput {
  known: Map<string, Item>;
  /** The values that this device has now, in the order of their lists. */
  local: Map<string, string>;
  /** The values of a new installation, which do not count as changes. */
  defaults: Map<string, string>;
  arrived: Map<string, Version[]>;
  /** An id that no device has used. */
  newId: string;
  /** Whether the item may take this value without asking the user. */
  mayTake(name: string, value: string): boolean;
}

/** Returns every item, with the value that this device should now use. */
export function merge({ known, local, defaults, arrived, newId, mayTake }: MergeInput): Map<string, Item> {
  const everyVersion = [...[...known.values()].flatMap(({ versions }) => versions), ...[...arrived.values()].flat()];
  let lastPlace = Math.max(0, ...everyVersion.map(({ place }) => place));

  function mergeItem(name: string): Item {
    const before = known.get(name) ?? { value: defaults.get(name) ?? ABSENT, clock: {}, versions: [] };
    const value = local.get(name) ?? ABSENT;
    let item: Item = { ...before, versions: latest([...before.versions, ...(arrived.get(name) ?? [])]) };
    // A device that joins with a value which another one has already written adds no version of its own.
    const isJoining = includes({}, item.clock) && item.versions.some((version) => version.value === value);
    if (value !== item.value && !isJoining) {
      const isListed = item.versions.some((version) => version.value !== ABSENT);
      item = withVersion(item, value, isListed ? placeOf(item) : ++lastPlace, newId);
    }
    item = { ...item, value, clock: joinClocks([item, ...item.versions.filter((each) => each.value === value)]) };
    const [next, ...rivals] = unseenVersions(item);
    const isTaken = next && rivals.length === 0 && includes(next.clock, item.clock) && mayTake(name, next.value);
    return isTaken ? { ...item, value: next.value, clock: next.clock } : item;
  }

  const names = new Set([...local.keys(), ...known.keys(), ...arrived.keys()]);
  return new Map([...names].map((name) => [name, mergeItem(name)]));
}

/** After a merge, these are the versions that wait for the user's choice. */
export function unseenVersions({ versions, clock }: Item): Version[] {
  return versions.filter((version) => !includes(clock, version.clock));
}

/** Settles a conflict on this device alone. */
export function chooseHere(item: Item, value: string): Item {
  return { ...item, value, clock: joinClocks([item, ...item.versions]) };
}

/** Settles a conflict with a version that replaces all known ones, on every device. */
export function chooseEverywhere(item: Item, value: string, newId: string): Item {
  return withVersion(chooseHere(item, value), value, placeOf(item), newId);
}

export function placeOf({ versions }: Pick<Item, 'versions'>): number {
  return Math.min(...versions.map(({ place }) => place));
}

function withVersion(item: Item, value: string, place: number, newId: string): Item {
  const { device: lastId = newId } = item;
  // A profile that was restored from a backup is behind its own count, and its change would pass for an old one.
  const isBehind = (joinClocks(item.versions)[lastId] ?? 0) > (item.clock[lastId] ?? 0);
  const device = isBehind ? newId : lastId;
  const clock = { ...item.clock, [device]: (item.clock[device] ?? 0) + 1 };
  return { value, clock, device, versions: latest([...item.versions, { clock, value, place }]) };
}

/** Drops the versions that others were made from, and makes one of those that have the same value. */
function latest(all: Version[]): Version[] {
  const current = withoutEarlier(all);
  const values = new Set(current.map(({ value }) => value));
  return withoutEarlier(
    [...values].map((value) => {
      const versions = current.filter((version) => version.value === value);
      return { clock: joinClocks(versions), value, place: placeOf({ versions }) };
    }),
  );
}

function withoutEarlier(versions: Version[]): Version[] {
  return versions.filter(({ clock }) => !versions.some((other) => isLater(other.clock, clock)));
}
