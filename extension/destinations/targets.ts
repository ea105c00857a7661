import type { Action, Descriptor } from './descriptor.ts';
import type { Destination } from './destination.ts';
import { blankDestination, KINDS, setUpOf } from './kinds.ts';

/** An action on one destination. */
export interface Target {
  /** The action's name, followed by `@` and the destination's id if it has one. Templates and menus store this. */
  name: string;
  action: Action;
  destination: Destination;
}

export function targetsAt(destination: Destination): Target[] {
  const { actions } = KINDS.find(({ kind }) => kind === destination.kind) as Descriptor;
  const suffix = destination.id && `@${destination.id}`;
  return actions.map((action) => ({ name: action.name + suffix, action, destination }));
}

/** The targets of each kind's first destination, whether or not the user has set it up. */
export const BLANK_TARGETS = KINDS.map(blankDestination).flatMap(targetsAt);

/** The fixed targets come first. */
const WITHOUT_SET_UP = BLANK_TARGETS.filter(({ destination }) => !setUpOf(destination)).sort(
  (one, other) => Number(other.action.place === 'fixed') - Number(one.action.place === 'fixed'),
);

/** These targets always have a button, in the popup and in the bar. */
export const FIXED_TARGETS = WITHOUT_SET_UP.filter(({ action }) => action.place === 'fixed');

/** Lists the targets that need no set-up, and then those of `destinations`. */
export function targetsOf(destinations: Destination[]): Target[] {
  return [...WITHOUT_SET_UP, ...destinations.flatMap(targetsAt)];
}

/** A name with no id, such as a command's, means whichever destination of its kind comes first. */
export function findTarget(name: string | undefined, destinations: Destination[]): Target | undefined {
  const known = targetsOf(destinations);
  return (
    known.find((target) => target.name === name) ??
    [...known, ...BLANK_TARGETS].find(({ action }) => action.name === name)
  );
}

export function suggestedTarget(destinations: Destination[]): Target {
  return [...targetsOf(destinations), ...BLANK_TARGETS].find(({ action }) => action.place === 'suggested') as Target;
}

export interface Favourites {
  /** The target of the main button. */
  main: Target;
  /** The target of the button beside the fixed ones. */
  other: Target;
}

/** Prefers the template's target, and then those in `recent`, which has the newest first. */
export function favouritesOf(
  destinations: Destination[],
  recent: string[],
  template?: { destination?: string },
): Favourites {
  const ranked = [template?.destination, ...recent].flatMap((name) => findTarget(name, destinations) ?? []);
  const others = [...ranked, ...destinations.flatMap(targetsAt)].filter(({ action }) => action.place !== 'fixed');
  return { main: ranked[0] ?? (FIXED_TARGETS[0] as Target), other: others[0] ?? suggestedTarget(destinations) };
}
