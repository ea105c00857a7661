import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { ClipError } from '../snapshot/error.ts';

const MAX_INPUT_BYTES = 20 * 1024 * 1024;
const SAMPLE_LENGTH = 4096;
/** Compressed data has about one control character in nine. */
const MAX_CONTROL_SHARE = 0.02;

export function checkInputSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new ClipError('too-large', 'The input is over 20 MB, the most that Pith reads.');
}

export function isEncoding(label: string): boolean {
  return normalizeEncoding(label) !== null;
}

/** `encoding` counts as an HTTP header does: for less than a byte order mark, and more than a `meta` element. */
export function toText(html: string | Uint8Array, encoding?: string): string {
  if (typeof html !== 'string' && !(html instanceof Uint8Array)) {
    throw new ClipError('invalid-option', 'HTML must be a string, a Buffer or a Uint8Array.');
  }
  if (encoding !== undefined && !isEncoding(encoding)) {
    throw new ClipError('invalid-option', `"${encoding}" is not the name of an encoding.`);
  }
  checkInputSize(Buffer.byteLength(html));
  const text =
    typeof html === 'string'
      ? html.replace(/^\ufeff/, '')
      : legacyHookDecode(
          html,
          sniffEncoding(html, { transportLayerEncodingLabel: encoding, defaultEncoding: 'UTF-8' }),
        );
  if (isBinary(text.slice(0, SAMPLE_LENGTH))) throw new ClipError('not-html', 'The input is binary data, not HTML.');
  return text;
}

function isBinary(sample: string): boolean {
  const controls = sample.match(/[^\P{Cc}\s\u007f-\u009f]/gu)?.length ?? 0;
  return sample.startsWith('%PDF-') || controls > Math.max(2, MAX_CONTROL_SHARE * sample.length);
}
