import { expect, test, vi } from 'vitest';
import { addFingerprint, fingerprintsRecord, MAX_PAGES, MAX_SITES } from '../../../extension/storage/fingerprints.ts';
import { rememberSite } from '../../../extension/storage/sites.ts';
import { stored } from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));

const fingerprint = (page: number) => ({ page, title: 0, blocks: [1], length: 1 });

test("a site's last pages are fingerprinted, each once", async () => {
  for (const page of [1, 2, 3, 4, 5, 6, 7, 6]) await addFingerprint('example.com', fingerprint(page));
  const { pages } = await fingerprintsRecord('example.com').readOrThrow();
  expect(pages.map(({ page }) => page)).toEqual([1, 2, 3, 4, 5, 7, 6].slice(-MAX_PAGES));
});

test("the oldest site's fingerprints are forgotten at the cap, and no newer record", async () => {
  stored.set('prints:future', { version: 2, data: null });
  for (let site = 0; site < MAX_SITES; site++) {
    stored.set(`prints:${site}`, { version: 1, data: { savedAt: site, pages: [] } });
  }
  await addFingerprint('example.com', fingerprint(1));
  expect(['0', '1', 'future', 'example.com'].map((site) => stored.has(`prints:${site}`))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test('a remembered rule adds to the earlier one, and overturns what it contradicts', async () => {
  await rememberSite('example.com', { method: 'smart', threshold: 0.5, keep: ['.a'], drop: ['.b', '.c'] });
  const { after: rule } = await rememberSite('example.com', {
    method: 'smart',
    threshold: 0.2,
    keep: ['.b'],
    drop: [],
  });
  expect(rule).toEqual({ method: 'smart', threshold: 0.2, keep: ['.a', '.b'], drop: ['.c'] });
});
