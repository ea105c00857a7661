import * as v from 'valibot';
import { PageIdentitySchema } from './marks.ts';
import { StoredRecord } from './record.ts';

/** Some entries have a `legacyHistoryKey` in place of the page's identity. */
const Page = v.union([PageIdentitySchema, v.string()]);
const EntrySchema = v.union([v.tuple([Page, v.number(), v.literal('handed-over')]), v.tuple([Page, v.number()])]);

type Entry = v.InferOutput<typeof EntrySchema>;

export interface LastClip {
  /** An entry of `historyRecord` has none. */
  id?: string;
  date: Date;
  /** True if Pith never got confirmation that the note arrived. */
  isHandedOver: boolean;
}

/** The pages that were saved before Pith kept clips, as hashes with a time, oldest first. Nothing is added to it. */
export const historyRecord = new StoredRecord<Entry[]>('history', v.array(EntrySchema), []);

export const MAX_TAGS = 200;

/** Both lists have the most recently used first. */
export const destinationsRecord = new StoredRecord<string[]>('destinations', v.array(v.string()), []);
export const tagsRecord = new StoredRecord<string[]>('tags', v.array(v.string()), []);

export async function addRecent(record: StoredRecord<string[]>, used: string[]): Promise<void> {
  if (used.length > 0) await record.update((earlier) => [...new Set([...used, ...earlier])].slice(0, MAX_TAGS));
}
