// Translates between what released versions have stored and what the code uses. Stored keys never change.
import type { PageIdentity } from '../../src/identity/identity.ts';
import { addressParts, withoutFragment } from '../../src/shared/address/compare.ts';
import type { Destination } from '../destinations/destination.ts';
import { blankDestination, KINDS_WITH_SET_UP } from '../destinations/kinds.ts';

export const SETTINGS_KEY = 'settings';

/** These parameters were removed from an address before hashing. Stored hashes depend on the list, so it is frozen. */
const UNHASHED_PARAMETER = /^(utm_\w+|fbclid|gclid|msclkid|spm)$/;

/** Gives validated settings, from storage or from a backup, the names and the shape that the code uses. */
export function migrateSettings<Stored extends { siteTemplate: boolean; destinations?: Destination[] }>(
  stored: Stored,
): Omit<Stored, 'siteTemplate' | 'destinations'> & { dropRepeats: boolean; destinations: Destination[] } {
  const settings: Record<string, unknown> = { ...renameField(stored, 'siteTemplate', 'dropRepeats') };
  // Settings that equal the defaults were stored whether or not the user had set that destination up.
  const oneOfEachKind = KINDS_WITH_SET_UP.flatMap((descriptor) => {
    const blank = blankDestination(descriptor);
    const own = settings[blank.kind] ?? blank.settings;
    delete settings[blank.kind];
    return JSON.stringify(own) === JSON.stringify(blank.settings) ? [] : { ...blank, settings: own };
  });
  return { ...(settings as Stored & { dropRepeats: boolean }), destinations: stored.destinations ?? oneOfEachKind };
}

/** Gives the record `key` its stored names, before it is written to storage or to a backup. */
export function toStored(key: string, value: unknown): unknown {
  return key === SETTINGS_KEY && value ? renameField(value, 'dropRepeats', 'siteTemplate') : value;
}

function renameField(record: object, from: string, to: string): object {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name === from ? to : name, value]));
}

/** Hashes an address as older history entries did. Gives undefined if the hash would lack an app's route. */
export async function legacyHistoryKey({ parameters }: PageIdentity, tabUrl: string): Promise<string | undefined> {
  const address = withoutFragment(tabUrl);
  if (!URL.canParse(address) || addressParts(address).parameters.length < parameters.length) return undefined;
  const url = new URL(address);
  url.search = String(new URLSearchParams([...url.searchParams].filter(([name]) => !UNHASHED_PARAMETER.test(name))));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(url.href));
  return new DataView(digest).getBigUint64(0).toString(36);
}
