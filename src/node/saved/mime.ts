// Splits a MIME message into its parts. The parsers of whole messages are asynchronous or take no bytes, and
// `clipHtml` is synchronous.
import { createRequire } from 'node:module';
import type libmime from 'libmime';
import { decode as decodeQuotedPrintable } from 'libqp';

export interface Part {
  /** The media type, in lower case. */
  type: string;
  parameters: Record<string, string | undefined>;
  location: string | undefined;
  /** The content id, without its angle brackets. */
  id: string | undefined;
  isAttachment: boolean;
  children: Part[];
  /** Whether the part has others in it, and ends before its closing boundary. */
  isCutOff: boolean;
  read(): Uint8Array;
}

const MAX_DEPTH = 10;
const EMPTY_LINE = /(?:^|\n)\r?\n/;
const FOLDED_LOCATION = /^content-location:.*(?:\r?\n[ \t].*)+/im;

/** libmime loads on demand, since its tables of encodings would slow the start for every plain page. */
const require = createRequire(import.meta.url);

/** Each character of `message` stands for one byte. */
export function readMessage(message: string, depth = 0): Part {
  const mime: typeof libmime = require('libmime');
  const { index = message.length, 0: emptyLine = '' } = EMPTY_LINE.exec(message) ?? {};
  const body = message.slice(index + emptyLine.length);
  const head = Buffer.from(message.slice(0, index), 'latin1').toString();
  // A folded address has no space at the fold, as any other header has.
  const headers = mime.decodeHeaders(head.replace(FOLDED_LOCATION, (lines) => lines.replace(/\r?\n\s+/g, '')));
  const header = (name: string): string => headers[`content-${name}`]?.[0] ?? '';
  const { value, params } = mime.parseHeaderValue(header('type'));
  const type = String(value).toLowerCase();
  const hasParts = type.startsWith('multipart/') && params.boundary && depth < MAX_DEPTH;
  const { pieces = [], isCutOff = false } = hasParts ? split(body, params.boundary as string) : {};
  return {
    type,
    parameters: params,
    location: mime.decodeWords(header('location')) || undefined,
    id: withoutBrackets(header('id')) || undefined,
    isAttachment: /^attachment/i.test(header('disposition')),
    children: pieces.map((piece) => readMessage(piece, depth + 1)),
    isCutOff,
    read: () => decode(body, header('transfer-encoding')),
  };
}

export function withoutBrackets(id: string): string {
  return id.replace(/^<|>$/g, '');
}

function split(body: string, boundary: string): { pieces: string[]; isCutOff: boolean } {
  const delimiter = `(?:^|\\r?\\n)--${boundary.replace(/\W/g, '\\$&')}`;
  const end = body.search(new RegExp(`${delimiter}--[ \\t]*(?:\\r?\\n|$)`));
  const pieces = (end < 0 ? body : body.slice(0, end)).split(new RegExp(`${delimiter}[ \\t]*\\r?\\n`));
  return { pieces: pieces.slice(1), isCutOff: end < 0 };
}

function decode(body: string, transferEncoding: string): Uint8Array {
  if (/^quoted-printable/i.test(transferEncoding)) return decodeQuotedPrintable(body);
  return Buffer.from(body, /^base64/i.test(transferEncoding) ? 'base64' : 'latin1');
}
