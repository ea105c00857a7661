// A thread that runs out of memory can be reported, but the main thread ends in a crash dump. So it takes only the
// pages that fit.
import { getHeapStatistics } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import type { LightDocument } from '../node/document.ts';
import { unpacked } from '../node/saved/source.ts';
import type { Settings } from './convert.ts';
import type { Page } from './page.ts';

/** A page of nothing but short paragraphs takes about this many bytes of memory for each element. */
const MEMORY_PER_ELEMENT = 4000;
/** This is twice what such a page takes for each byte of its source. */
const MAX_MEMORY_PER_BYTE = 2000;

const heapLimit = (): number => getHeapStatistics().heap_size_limit;

/** Whether a page should go to a thread, which starts later than the main thread would. */
export function mayFillMemory({ bytes }: Page, { options: { like = [] } }: Settings): boolean {
  const others = like.map((other) => (typeof other === 'object' && 'html' in other ? other.html : other));
  const size = others.reduce((sum, { length }) => sum + length, unpacked(bytes).length);
  return size * MAX_MEMORY_PER_BYTE > heapLimit();
}

/** Refuses a parsed page that the main thread could not clip. Parsing takes a small part of that memory. */
export function checkFitsMemory({ elements }: LightDocument): void {
  if (isMainThread && elements.length * MEMORY_PER_ELEMENT > heapLimit()) throw outOfMemory();
}

export function outOfMemory(): Error {
  const megabytes = Math.round(heapLimit() / 2 ** 20);
  return new Error(
    `The page needs more memory than Node's limit of ${megabytes} MB. ` +
      `NODE_OPTIONS=--max-old-space-size=${2 * megabytes} doubles that.`,
  );
}
