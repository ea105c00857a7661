// Changes the list of destinations, which is part of the settings.
import type { Destination } from '../destinations/destination.ts';
import {
  blankDestination,
  isSameDestination,
  KINDS_WITH_SET_UP,
  setUpOf,
  withDestinations,
} from '../destinations/kinds.ts';
import { findTarget } from '../destinations/targets.ts';
import { destinationsRecord } from './history.ts';
import { settingsRecord } from './settings.ts';
import { templatesRecord } from './templates.ts';

async function changeDestinations(change: (all: Destination[]) => Destination[]): Promise<void> {
  await settingsRecord.update((stored) => ({ ...stored, destinations: change(stored.destinations) }));
}

export function keepDestination(destination: Destination): Promise<void> {
  return changeDestinations((all) => withDestinations(all, [destination]));
}

/** Changes some of a destination's settings, and leaves the rest as they are stored now. */
export function changeDestination<Settings>(
  destination: Destination<Settings>,
  part: Partial<Settings>,
): Promise<void> {
  return changeDestinations((all) => {
    const now = all.find((each) => isSameDestination(each, destination)) ?? destination;
    return withDestinations(all, [{ ...now, settings: { ...(now.settings as Settings), ...part } }]);
  });
}

/** Also forgets its secret and that it was used, so that it does not stay on the popup's button. */
export async function removeDestination(destination: Destination): Promise<void> {
  const { destinations } = await settingsRecord.readOrThrow();
  const isElsewhere = (name: string): boolean => {
    const target = findTarget(name, destinations);
    return !target || !isSameDestination(target.destination, destination);
  };
  await setUpOf(destination)?.secret?.forget(destination.id);
  await destinationsRecord.update((recent) => recent.filter(isElsewhere));
  await changeDestinations((all) => all.filter((each) => !isSameDestination(each, destination)));
}

/** Lists the destinations that lack nothing for a save. */
export async function readyDestinations(): Promise<Destination[]> {
  const { destinations } = (await settingsRecord.read()).value;
  const isReady = await Promise.all(destinations.map(async (each) => (await hasSecret(each)) ?? true));
  return destinations.filter((_, index) => isReady[index]);
}

/** Resolves to undefined for a kind that has no secret. */
async function hasSecret(destination: Destination): Promise<boolean | undefined> {
  const secret = setUpOf(destination)?.secret;
  return secret && (await secret.read(destination.id)) !== undefined;
}

/** Lists the destinations that are in use with no settings of their own, as after a first save by a shortcut. */
export async function adoptDestinations(): Promise<void> {
  const [settings, recent, templates] = await Promise.all([
    settingsRecord.read(),
    destinationsRecord.read(),
    templatesRecord.read(),
  ]);
  const names = [...recent.value, ...templates.value.map(({ destination }) => destination)];
  const isMissing = (all: Destination[], kind: string): boolean => !all.some((each) => each.kind === kind);
  for (const descriptor of settings.error ? [] : KINDS_WITH_SET_UP) {
    const { kind, actions } = descriptor;
    if (!isMissing(settings.value.destinations, kind)) continue;
    const blank = blankDestination(descriptor);
    if ((await hasSecret(blank)) ?? actions.some(({ name }) => names.includes(name)))
      await changeDestinations((all) => (isMissing(all, kind) ? [...all, blank] : all));
  }
}
