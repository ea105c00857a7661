import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync, type ZlibOptions } from 'node:zlib';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { decodeBuffer } from 'encoding-sniffer';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { ClipError } from '../../shared/error.ts';

export const MAX_INPUT_BYTES = 20 * 1024 * 1024;
/** Browsers obey a `meta` anywhere in the head, and scripts and styles may push it far down. */
const SNIFFED_BYTES = 1024 * 1024;
/** The sniffer reads on after the `meta` that decides, which most pages have within this many bytes. */
const USUAL_BYTES = 4096;

export function isEncoding(label: string): boolean {
  return normalizeEncoding(label) !== null;
}

/** `encoding` ranks as an HTTP header does: below a byte order mark, and above the page's own declaration. */
export function toText(bytes: Uint8Array, encoding?: string): string {
  const opening = new Sniffer({ maxBytes: USUAL_BYTES });
  opening.write(bytes);
  return decodeBuffer(bytes as Buffer, {
    transportLayerEncodingLabel: encoding,
    defaultEncoding: 'utf-8',
    maxBytes: opening.resultType === ResultType.META_TAG ? USUAL_BYTES : SNIFFED_BYTES,
  });
}

export function checkInputSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new ClipError('too-large', 'The input is over 20 MB, the most that Pith reads.');
}

/** A zlib header has this value in the low four bits of its first byte. */
const ZLIB_METHOD = 8;
const DECODERS = new Map<string, (bytes: Uint8Array, options: ZlibOptions) => Uint8Array>([
  ['gzip', gunzipSync],
  ['x-gzip', gunzipSync],
  ['br', brotliDecompressSync],
  // Servers disagree on whether `deflate` data has zlib's header.
  [
    'deflate',
    (bytes, options) => ((bytes[0] ?? 0) % 16 === ZLIB_METHOD ? inflateSync : inflateRawSync)(bytes, options),
  ],
]);

/** Refuses data that ends early, which `fetch` does not. An unknown `coding` is ignored, as in a browser. */
export function decompress(bytes: Uint8Array, coding: string): Uint8Array {
  try {
    return DECODERS.get(coding)?.(bytes, { maxOutputLength: MAX_INPUT_BYTES }) ?? bytes;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') checkInputSize(Number.POSITIVE_INFINITY);
    const problem = code === 'Z_BUF_ERROR' ? 'cut off' : 'damaged';
    throw new ClipError('not-html', `The compressed data (${coding}) is ${problem}.`);
  }
}
