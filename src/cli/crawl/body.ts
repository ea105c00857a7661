// Undoes the chunks and the compression with which a body was sent.
import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import { decompress, MAX_INPUT_BYTES } from '../../node/saved/decode.ts';
import { codingsIn } from '../web/content.ts';
import type { Header } from './header.ts';

interface Body {
  bytes: Uint8Array;
  isWhole: boolean;
}

const SIZE_LINE = /^(?:\r?\n)?([\da-f]{1,16})[ \t]*(?:;[^\n]*)?\r?\n/i;
const MAX_SIZE_LINE_LENGTH = 256;

/** `mayBeWhole` is false if the record says that it has only a part. */
export function decodeBody(sent: Buffer, fields: Header['fields'], mayBeWhole: boolean): Body {
  const codings = codingsIn([fields.get('content-encoding'), fields.get('transfer-encoding')].join());
  const isShort = Number(fields.get('content-length')) > sent.length;
  const body = codings.includes('chunked') ? joinChunks(sent) : { bytes: sent, isWhole: !isShort };
  const isWhole = mayBeWhole && body.isWhole;
  if (body.bytes.length === 0) return { ...body, isWhole };
  try {
    return { bytes: codings.reduceRight(decompress, body.bytes), isWhole };
  } catch (error) {
    // Some crawlers store the unpacked body under the header that it was sent with.
    if (/^\s*</.test(new TextDecoder().decode(body.bytes))) return { ...body, isWhole };
    const start = isWhole ? undefined : unpackStart(body.bytes, codings.includes('br'));
    if (!start?.length) throw error;
    return { bytes: start, isWhole };
  }
}

/** Unpacks as much of a truncated body as there is. */
function unpackStart(bytes: Uint8Array, isBrotli: boolean): Uint8Array | undefined {
  const finishFlush = isBrotli ? constants.BROTLI_OPERATION_FLUSH : constants.Z_SYNC_FLUSH;
  try {
    return (isBrotli ? brotliDecompressSync : unzipSync)(bytes, { finishFlush, maxOutputLength: MAX_INPUT_BYTES });
  } catch {
    return undefined;
  }
}

/** Some crawlers have joined the chunks already, and left the header that announces them. */
function joinChunks(body: Buffer): Body {
  const bytes = Buffer.allocUnsafe(body.length);
  let length = 0;
  for (let start = 0; ; ) {
    const [line, digits = ''] = SIZE_LINE.exec(body.toString('latin1', start, start + MAX_SIZE_LINE_LENGTH)) ?? [];
    if (!line && start === 0) return { bytes: body, isWhole: true };
    const size = Number.parseInt(digits, 16);
    if (!line || size === 0) return { bytes: bytes.subarray(0, length), isWhole: size === 0 };
    start += line.length;
    length += body.subarray(start, start + size).copy(bytes, length);
    start = Math.min(start + size, body.length);
  }
}
