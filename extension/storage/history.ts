import * as v from 'valibot';
import { pageAddress } from '../../src/snapshot/page-address.ts';
import { StoredRecord } from './record.ts';

export const MAX_HISTORY = 5000;

const TRACKING_PARAMETER = /^(utm_\w+|fbclid|gclid|msclkid|spm)$/;

/** The hash of each saved URL with its time, oldest first. */
export const historyRecord = new StoredRecord<[string, number][]>(
  'history',
  v.array(v.tuple([v.string(), v.number()])),
  [],
);

/** The same for addresses that differ only in a place on the page or in tracking parameters. */
export async function hashUrl(pageUrl: string): Promise<string> {
  const url = new URL(pageAddress(pageUrl));
  url.search = String(new URLSearchParams([...url.searchParams].filter(([name]) => !TRACKING_PARAMETER.test(name))));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(url.href));
  return new DataView(digest).getBigUint64(0).toString(36);
}

export async function addToHistory(pageUrl: string): Promise<void> {
  const hash = await hashUrl(pageUrl);
  await historyRecord.update((entries) =>
    entries
      .filter(([other]) => other !== hash)
      .concat([[hash, Date.now()]])
      .slice(-MAX_HISTORY),
  );
}

export async function lastClipped(pageUrl: string): Promise<Date | undefined> {
  const [hash, { value: entries }] = await Promise.all([hashUrl(pageUrl), historyRecord.read()]);
  const entry = entries.find(([other]) => other === hash);
  return entry && new Date(entry[1]);
}
