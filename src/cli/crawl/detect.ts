// Tells a WARC archive from a page. Of this folder, a plain page loads only this file and `opening.ts`.
import { constants, gunzipSync } from 'node:zlib';
import { WEB_ADDRESS } from '../inputs.ts';
import { OPENING_LENGTH, opensWith } from './opening.ts';

export const CRAWL_EXTENSION = /\.warc(?:\.gz)?$/i;
/** The two bytes that mark gzip, and the only method of compression that it has. */
export const GZIP_START = Buffer.from([0x1f, 0x8b, 8]);

const VERSION_LINE = /^\s*WARC\/\d\.\d+\r?\n/;
/** Unpacking in small steps keeps damage further on from hiding a good start. */
const UNPACKING_STEP = 64;
const DECIDING_LENGTH = 16;

/** The name counts too, since an archive's start may be damaged. A URL always stands for a page. */
export async function isCrawl(source: string): Promise<boolean> {
  if (WEB_ADDRESS.test(source)) return false;
  // An input that cannot be read gets its message in its turn.
  return CRAWL_EXTENSION.test(source) || opensWith(source, startsRecord).catch(() => false);
}

export function isGzip(bytes: Buffer): boolean {
  return GZIP_START.equals(bytes.subarray(0, GZIP_START.length));
}

/** Tells whether a record starts at the first byte, compressed or not. */
export function startsRecord(bytes: Buffer): boolean {
  return VERSION_LINE.test((isGzip(bytes) ? unpackedStart(bytes) : bytes).toString('latin1', 0, DECIDING_LENGTH));
}

function unpackedStart(bytes: Buffer): Buffer {
  let start = Buffer.alloc(0);
  try {
    for (let end = UNPACKING_STEP; end <= OPENING_LENGTH && start.length < DECIDING_LENGTH; end += UNPACKING_STEP)
      start = gunzipSync(bytes.subarray(0, end), { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    // What came before the damage decides.
  }
  return start;
}
