import type { Destination } from '../destinations/destination.ts';
import { isSameDestination } from '../destinations/kinds.ts';
import { targetsAt } from '../destinations/targets.ts';
import { destinationOf, itemsOf, type Records, toJson } from './items.ts';
import { ABSENT } from './merge.ts';

/** Whether a destination's new value could change where this device's notes go. `recent` names the targets it used. */
export function mayRedirect(name: string, value: string, records: Records, recent: string[]): boolean {
  const arrived = destinationOf(name, value);
  const ofKind = records.settings.destinations.filter(({ kind }) => kind === arrived.kind);
  if (ofKind.some((each) => isSameDestination(each, arrived))) {
    const own = destinationOf(name, itemsOf(records).get(name) ?? ABSENT);
    return value === ABSENT || toJson(own.settings) !== toJson(arrived.settings);
  }
  // A target with no id, such as a shortcut's, means the destination with no id, or else the first of its kind.
  if (ofKind.length > 0) return arrived.id === '';
  const first: Destination = { ...arrived, id: '' };
  return targetsAt(first).some((target) => recent.includes(target.name));
}
