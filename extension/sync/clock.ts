// A vector clock tells whether one version of an item was made from another, with no need for the time of day.
import * as v from 'valibot';

export const ClockSchema = v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(1)));

/** How many changes of each device a version includes, by the device's id. */
export type Clock = v.InferOutput<typeof ClockSchema>;

/** Whether `one` has every change that `other` has. */
export function includes(one: Clock, other: Clock): boolean {
  return Object.entries(other).every(([device, count]) => (one[device] ?? 0) >= count);
}

export function isLater(one: Clock, other: Clock): boolean {
  return includes(one, other) && !includes(other, one);
}

export function isSameClock(one: Clock, other: Clock): boolean {
  return includes(one, other) && includes(other, one);
}

export function joinClocks(all: { clock: Clock }[]): Clock {
  const joined: Clock = {};
  for (const [device, count] of all.flatMap(({ clock }) => Object.entries(clock)))
    joined[device] = Math.max(joined[device] ?? 0, count);
  return joined;
}

export function newDeviceId(): string {
  return crypto.randomUUID().slice(0, 8);
}
