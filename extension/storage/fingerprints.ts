import * as v from 'valibot';
import type { Fingerprint } from '../../src/select/repeats.ts';
import { listRecords, removeRecords, StoredRecord } from './record.ts';

export const MAX_SITES = 100;
export const MAX_PAGES = 5;

const FingerprintsSchema = v.object({
  savedAt: v.number(),
  pages: v.array(v.object({ page: v.number(), title: v.number(), blocks: v.array(v.number()), length: v.number() })),
});

/** The hashes of a site's last saved pages, which tell what text repeats across it. */
export function fingerprintsRecord(site: string): StoredRecord<{ savedAt: number; pages: Fingerprint[] }> {
  return new StoredRecord(`prints:${site}`, FingerprintsSchema, { savedAt: 0, pages: [] });
}

export async function addFingerprint(site: string, fingerprint: Fingerprint): Promise<void> {
  const { pages } = await fingerprintsRecord(site).update((earlier) => ({
    savedAt: Date.now(),
    pages: [...earlier.pages.filter(({ page }) => page !== fingerprint.page), fingerprint].slice(-MAX_PAGES),
  }));
  if (pages.length === 1) await forgetOldestSites();
}

async function forgetOldestSites(): Promise<void> {
  const valid = (await listRecords(fingerprintsRecord)).filter(({ error }) => !error);
  const oldest = valid.sort((a, b) => b.value.savedAt - a.value.savedAt).slice(MAX_SITES);
  await removeRecords(oldest.map(({ key }) => key));
}
