import * as v from 'valibot';
import { type CurrentPage, comparePages, type PageIdentity } from '../../src/identity/identity.ts';
import { addressParts, compareAddresses, withoutPlace } from '../../src/shared/address/compare.ts';
import type { SaveOutcome } from '../messaging/save-result.ts';
import { PageIdentitySchema } from './page-identity.ts';
import { StoredRecord } from './record.ts';

export const MAX_HISTORY = 5000;

/** What was left out of an address before it was hashed. Stored hashes depend on this list, so it cannot grow. */
const UNHASHED_PARAMETER = /^(utm_\w+|fbclid|gclid|msclkid|spm)$/;

/** Older entries have the hash of an address in place of the page's identity. */
const Page = v.union([PageIdentitySchema, v.string()]);
const EntrySchema = v.union([v.tuple([Page, v.number(), v.literal('handed-over')]), v.tuple([Page, v.number()])]);

type Entry = v.InferOutput<typeof EntrySchema>;

export interface LastClip {
  date: Date;
  /** Whether Pith never heard that the note arrived. */
  isHandedOver: boolean;
}

/** Each saved page with its time, oldest first. */
export const historyRecord = new StoredRecord<Entry[]>('history', v.array(EntrySchema), []);

export async function addToHistory(page: PageIdentity, outcome: SaveOutcome): Promise<void> {
  const entry: Entry = outcome === 'handed-over' ? [page, Date.now(), outcome] : [page, Date.now()];
  const isOutdated = ([other]: Entry): boolean =>
    typeof other !== 'string' &&
    other.digest === page.digest &&
    other.headline === page.headline &&
    compareAddresses(other, page) === 'equal';
  await historyRecord.update((entries) => [...entries.filter((each) => !isOutdated(each)), entry].slice(-MAX_HISTORY));
}

/** `tabUrl` is the address as the browser has it. */
export async function lastClipped(page: CurrentPage, tabUrl: string): Promise<LastClip | undefined> {
  const [hash, { value: entries }] = await Promise.all([addressHash(page.identity, tabUrl), historyRecord.read()]);
  const entry = entries.findLast(([known]) =>
    typeof known === 'string'
      ? known === hash
      : known.path === page.identity.path && comparePages(known, page) === 'same',
  );
  return entry && { date: new Date(entry[1]), isHandedOver: entry.length > 2 };
}

/** As the older entries have it. Nothing where the hash would lack the page's route, and so stand for a whole app. */
async function addressHash({ parameters }: PageIdentity, tabUrl: string): Promise<string | undefined> {
  const address = withoutPlace(tabUrl);
  if (!URL.canParse(address) || addressParts(address).parameters.length < parameters.length) return undefined;
  const url = new URL(address);
  url.search = String(new URLSearchParams([...url.searchParams].filter(([name]) => !UNHASHED_PARAMETER.test(name))));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(url.href));
  return new DataView(digest).getBigUint64(0).toString(36);
}
