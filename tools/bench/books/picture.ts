import { randomBytes } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import type { Picture } from '../../../src/html/book.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits each of red, green and blue, with no interlacing. */
const PIXEL_FORMAT = Buffer.from([8, 2, 0, 0, 0]);

/** Makes a square PNG of noise, which compresses as badly as a photograph. */
export function noisePicture(side: number): Picture {
  const rows = Array.from({ length: side }, () => Buffer.concat([Buffer.of(0), randomBytes(3 * side)]));
  const bytes = Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([word(side), word(side), PIXEL_FORMAT])),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  return { bytes: new Uint8Array(bytes), extension: 'png' };
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  return Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
}
