import { resolveObjectURL } from 'node:buffer';
import { expect, test, vi } from 'vitest';
import { openDownloadFolder } from '../../../extension/destinations/folder/download-folder.ts';
import browser from './fake-browser.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));

/** Imitates Firefox on a disk with `room` bytes: it truncates a file and calls it complete. Returns sizes by name. */
function downloadsWith(room: number) {
  const sizes = new Map([['Old.md', 4]]);
  const items = [];
  browser.downloads = {
    async download({ url, filename: wanted, conflictAction }) {
      const filename = sizes.has(wanted) && conflictAction === 'uniquify' ? `${wanted}(1)` : wanted;
      const fileSize = Math.min(resolveObjectURL(url).size, room);
      sizes.set(filename, fileSize);
      return items.push({ id: items.length, filename, fileSize, state: 'complete' }) - 1;
    },
    search: async ({ id }) => [items[id]],
    erase() {},
    removeFile: async (id) => sizes.delete(items[id].filename),
  };
  return sizes;
}

const TOO_LARGE = new Blob(['x'.repeat(11)]);

test.each([
  ['create', 'New.md', TOO_LARGE],
  ['update', 'Old.md', async () => TOO_LARGE],
])('%s leaves no cut-off file when the disk is full', async (method, name, content) => {
  const sizes = downloadsWith(10);
  const writing = (await openDownloadFolder())[method]([name], content);
  await expect(writing).rejects.toMatchObject({ reason: { code: 'diskFull' } });
  expect([...sizes]).toEqual([['Old.md', 4]]);
});
