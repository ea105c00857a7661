import type { Descriptor, SetUp } from './descriptor.ts';
import type { Destination } from './destination.ts';

/** Every kind of destination, in the order of their folders' names. */
export const KINDS = Object.values(
  import.meta.glob<Descriptor>('./*/descriptor.ts', { eager: true, import: 'default' }),
);

export const KINDS_WITH_SET_UP = KINDS.filter((each): each is Required<Descriptor> => each.setUp !== undefined);

export function setUpOf({ kind }: Pick<Destination, 'kind'>): SetUp | undefined {
  return KINDS.find((each) => each.kind === kind)?.setUp;
}

/** Returns the first destination of a kind, as it is before the user has changed anything. */
export function blankDestination({ kind, setUp }: Descriptor): Destination {
  return { kind, id: '', name: '', settings: setUp?.defaults };
}

export function isSameDestination(one: Destination, other: Destination): boolean {
  return one.kind === other.kind && one.id === other.id;
}

/** Puts each of `changed` in the place of its earlier state, or else at the end. */
export function withDestinations(all: Destination[], changed: Destination[]): Destination[] {
  const updated = all.map((each) => changed.find((other) => isSameDestination(each, other)) ?? each);
  return [...updated, ...changed.filter((each) => !updated.includes(each))];
}
