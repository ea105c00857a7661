import * as v from 'valibot';
import { StoredRecord } from './record.ts';

export const MAX_TAGS = 200;

/** The last used comes first, in both. */
export const destinationsRecord = new StoredRecord<string[]>('destinations', v.array(v.string()), []);
export const tagsRecord = new StoredRecord<string[]>('tags', v.array(v.string()), []);

export async function addRecent(record: StoredRecord<string[]>, used: string[]): Promise<void> {
  if (used.length > 0) await record.update((earlier) => [...new Set([...used, ...earlier])].slice(0, MAX_TAGS));
}
