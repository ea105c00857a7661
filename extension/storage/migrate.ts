// Translates between what released versions have stored and what the code uses. Stored keys never change.
import type { PageIdentity } from '../../src/identity/identity.ts';
import { addressParts, withoutFragment } from '../../src/shared/address/compare.ts';

export const SETTINGS_KEY = 'settings';

/** These parameters were removed from an address before hashing. Stored hashes depend on the list, so it is frozen. */
const UNHASHED_PARAMETER = /^(utm_\w+|fbclid|gclid|msclkid|spm)$/;

/** Gives validated settings, from storage or from a backup, the names that the code uses. */
export function migrateSettings<Stored extends { siteTemplate: boolean }>(
  stored: Stored,
): Omit<Stored, 'siteTemplate'> & { dropRepeats: boolean } {
  return renameField(stored, 'siteTemplate', 'dropRepeats') as Stored & { dropRepeats: boolean };
}

/** Undoes the migration of the record `key`, before it is written to storage or to a backup. */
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
