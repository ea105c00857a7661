import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync, type ZlibOptions } from 'node:zlib';
import { ClipError } from '../../shared/error.ts';
import { checkInputSize, MAX_INPUT_BYTES } from './size.ts';

const ZLIB_METHOD = 8;
const DECODERS = new Map<string, (bytes: Uint8Array, options: ZlibOptions) => Uint8Array>([
  ['gzip', gunzipSync],
  ['x-gzip', gunzipSync],
  ['br', brotliDecompressSync],
  // Servers disagree on whether it has zlib's header.
  [
    'deflate',
    (bytes, options) => ((bytes[0] ?? 0) % 16 === ZLIB_METHOD ? inflateSync : inflateRawSync)(bytes, options),
  ],
]);

/** Unlike `fetch`, it refuses data that ends early. An unknown `coding` is none, as in a browser. */
export function decompress(bytes: Uint8Array, coding: string): Uint8Array {
  try {
    return DECODERS.get(coding)?.(bytes, { maxOutputLength: MAX_INPUT_BYTES }) ?? bytes;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') checkInputSize(Number.POSITIVE_INFINITY);
    throw new ClipError(
      'not-html',
      `The compressed data (${coding}) is ${code === 'Z_BUF_ERROR' ? 'cut off' : 'damaged'}.`,
    );
  }
}
