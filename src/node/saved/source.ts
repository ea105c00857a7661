import { ClipError } from '../../shared/error.ts';
import { isArchive } from './archive.ts';
import { checkInputSize, decompress, isEncoding, toText } from './decode.ts';
import { binaryKindOf, textKindOf } from './kind.ts';

/** A page's markup, or else the bytes of an archive, whose parts have encodings of their own. */
export type Source = string | Uint8Array;

/**
 * Unpacks and decodes an input, and refuses one that is not a page. A string is taken for markup unless it is binary.
 * `hasOtherType` says that the input's file extension or content type is not a page's.
 */
export function readSource(input: string | Uint8Array, encoding?: string, hasOtherType = false): Source {
  const isString = typeof input === 'string';
  if (!isString && !(input instanceof Uint8Array)) {
    throw new ClipError('invalid-option', 'HTML must be a string, a Buffer or a Uint8Array.');
  }
  if (encoding !== undefined && !isEncoding(encoding)) {
    throw new ClipError('invalid-option', `"${encoding}" is not the name of an encoding.`);
  }
  checkInputSize(Buffer.byteLength(input));
  const bytes = unpacked(isString ? Buffer.from(input) : input);
  if (isArchive(bytes)) return bytes;
  const text = isString ? input.replace(/^\ufeff/, '') : toText(bytes, encoding);
  const kind = binaryKindOf(text, bytes) ?? (isString ? undefined : textKindOf(text, hasOtherType));
  if (kind) throw new ClipError('not-html', `The input is ${kind}, not HTML.`);
  return text;
}

export function unpacked(bytes: Uint8Array): Uint8Array {
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? decompress(bytes, 'gzip') : bytes;
}
