import * as v from 'valibot';
import { type CurrentPage, comparePages, type PageIdentity } from '../../src/identity/identity.ts';
import { compareAddresses } from '../../src/shared/address/compare.ts';
import type { SaveOutcome } from '../messaging/save-result.ts';
import { PageIdentitySchema } from './marks.ts';
import { legacyHistoryKey } from './migrate.ts';
import { StoredRecord } from './record.ts';

export const MAX_HISTORY = 5000;

/** Some entries have a `legacyHistoryKey` in place of the page's identity. */
const Page = v.union([PageIdentitySchema, v.string()]);
const EntrySchema = v.union([v.tuple([Page, v.number(), v.literal('handed-over')]), v.tuple([Page, v.number()])]);

type Entry = v.InferOutput<typeof EntrySchema>;

export interface LastClip {
  date: Date;
  /** True if Pith never got confirmation that the note arrived. */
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
  const [hash, { value: entries }] = await Promise.all([legacyHistoryKey(page.identity, tabUrl), historyRecord.read()]);
  const entry = entries.findLast(([known]) =>
    typeof known === 'string'
      ? known === hash
      : known.path === page.identity.path && comparePages(known, page) === 'same',
  );
  return entry && { date: new Date(entry[1]), isHandedOver: entry.length > 2 };
}

export const MAX_TAGS = 200;

/** Both lists have the most recently used first. */
export const destinationsRecord = new StoredRecord<string[]>('destinations', v.array(v.string()), []);
export const tagsRecord = new StoredRecord<string[]>('tags', v.array(v.string()), []);

export async function addRecent(record: StoredRecord<string[]>, used: string[]): Promise<void> {
  if (used.length > 0) await record.update((earlier) => [...new Set([...used, ...earlier])].slice(0, MAX_TAGS));
}
