// Decides what to write to `storage.sync` and what to remove from it, within its quotas.
import { isLater, isSameClock } from './clock.ts';
import { type Entries, encode, type SyncedCopy } from './format.ts';
import type { Item, Version } from './merge.ts';
import { QUOTA, sizeOf } from './quota.ts';

export interface Writes {
  /** These keys must go first, since they make room for `set`. */
  remove: string[];
  set: Entries;
  /** The names of the items that there is no room for. */
  tooLarge: string[];
  /** How much of the quota is in use afterwards. */
  bytes: number;
}

/** A version's missing keys, and the keys of the versions that it replaces. */
interface Change {
  name: string;
  set: Entries;
  remove: string[];
}

/** A version is removed only together with the writing of a later one, or once that one is there. */
export function planWrites(items: Map<string, Item>, entries: Entries, copy: SyncedCopy, quota = QUOTA): Writes {
  const sizes = new Map(Object.entries(entries).map((entry) => [entry[0], sizeOf(entry)]));
  const bytesIn = (keys: string[]): number => sum(keys.map((key) => sizes.get(key) ?? 0));
  const growthOf = ({ set, remove }: Change): number => sum(Object.entries(set).map(sizeOf)) - bytesIn(remove);
  const changes = [...items]
    .flatMap(([name, { versions }]) => versions.flatMap((version) => changeFor(name, version, entries, copy) ?? []))
    .sort((one, other) => growthOf(one) - growthOf(other));

  const before = sum([...sizes.values()]);
  const writes: Writes = { remove: [], set: {}, tooLarge: [], bytes: before };
  for (const change of changes) {
    const added = Object.entries(change.set);
    const removed = change.remove.filter((key) => sizes.has(key));
    const growth = growthOf(change);
    const fits =
      added.every((entry) => sizeOf(entry) <= quota.bytesPerKey) &&
      (growth <= 0 || writes.bytes + growth <= quota.bytes) &&
      (added.length <= removed.length || sizes.size + added.length - removed.length <= quota.keys);
    if (!fits) {
      writes.tooLarge.push(change.name);
      continue;
    }
    for (const key of removed) sizes.delete(key);
    for (const entry of added) sizes.set(entry[0], sizeOf(entry));
    writes.remove.push(...removed);
    Object.assign(writes.set, change.set);
    writes.bytes += growth;
  }
  if (writes.bytes <= quota.bytes && sizes.size <= quota.keys) return writes;

  // Devices that were apart can together exceed the quota, and the browser then refuses even a write that shrinks it.
  const isWriting = ({ set }: Change): boolean => Object.keys(set).length > 0;
  const remove = changes.flatMap((change) => (isWriting(change) ? [] : change.remove));
  return { remove, set: {}, tooLarge: changes.filter(isWriting).map(({ name }) => name), bytes: before };
}

function changeFor(name: string, version: Version, entries: Entries, copy: SyncedCopy): Change | undefined {
  const written = copy.written.filter((each) => each.name === name);
  // A newer Pith that has replaced this version would remove it again, without end.
  if (written.some(({ isNewer, clock }) => isNewer && isLater(clock, version.clock))) return undefined;
  const isWritten = written.some(
    ({ version: other }) =>
      other?.value === version.value && other.place === version.place && isSameClock(other.clock, version.clock),
  );
  const parts = Object.entries(isWritten ? {} : encode(name, version));
  if (parts.some(([key]) => copy.damagedKeys.includes(key))) return undefined;
  return {
    name,
    set: Object.fromEntries(parts.filter(([key]) => !(key in entries))),
    remove: written.flatMap(({ clock, keys }) => (isLater(version.clock, clock) ? keys : [])),
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
