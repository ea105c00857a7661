import * as v from 'valibot';
import { pageAddress } from '../../src/snapshot/page-address.ts';
import type { SaveOutcome } from '../messaging/save-result.ts';
import { StoredRecord } from './record.ts';

export const MAX_HISTORY = 5000;

/** Stored hashes depend on this list, so it cannot grow as that of `markedAddress` has. */
const TRACKING_PARAMETER = /^(utm_\w+|fbclid|gclid|msclkid|spm)$/;

const EntrySchema = v.union([
  v.tuple([v.string(), v.number(), v.literal('handed-over')]),
  v.tuple([v.string(), v.number()]),
]);

type Entry = v.InferOutput<typeof EntrySchema>;

export interface LastClip {
  date: Date;
  /** Whether Pith never heard that the note arrived. */
  isHandedOver: boolean;
}

/** The hash of each saved URL with its time, oldest first. */
export const historyRecord = new StoredRecord<Entry[]>('history', v.array(EntrySchema), []);

/** The same for addresses that differ only in a place on the page or in tracking parameters. */
export async function hashUrl(pageUrl: string): Promise<string> {
  const url = new URL(pageAddress(pageUrl));
  url.search = String(new URLSearchParams([...url.searchParams].filter(([name]) => !TRACKING_PARAMETER.test(name))));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(url.href));
  return new DataView(digest).getBigUint64(0).toString(36);
}

export async function addToHistory(pageUrl: string, outcome: SaveOutcome): Promise<void> {
  const hash = await hashUrl(pageUrl);
  const entry: Entry = outcome === 'handed-over' ? [hash, Date.now(), outcome] : [hash, Date.now()];
  await historyRecord.update((entries) => [...entries.filter(([other]) => other !== hash), entry].slice(-MAX_HISTORY));
}

export async function lastClipped(pageUrl: string): Promise<LastClip | undefined> {
  const [hash, { value: entries }] = await Promise.all([hashUrl(pageUrl), historyRecord.read()]);
  const entry = entries.find(([other]) => other === hash);
  return entry && { date: new Date(entry[1]), isHandedOver: entry.length > 2 };
}
