import { filetypemime } from 'magic-bytes.js';
import { CodedError } from '../../i18n/errors.ts';

export interface ImageFile {
  bytes: Uint8Array<ArrayBuffer>;
  /** The file extension, without the dot. */
  extension: string;
}

const EXTENSIONS: Record<string, string> = { jpeg: 'jpg', apng: 'png', 'x-icon': 'ico' };
/** SVG has no magic bytes and a worker has no XML parser, so this matches whatever may precede the root element. */
const XML_PROLOGUE = /\s+|<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!DOCTYPE[^[>]*(?:\[[\s\S]*?\]\s*)?>/gy;

/** Detects the type from the bytes, since hosts send wrong content types. Throws if the content is not an image. */
export async function identifyImage(content: Blob): Promise<ImageFile> {
  const bytes = new Uint8Array(await content.arrayBuffer());
  if (bytes.length === 0) throw new CodedError('imageEmpty');
  const type = filetypemime(bytes)
    .find((name) => /^image\/(?!svg)/.test(name))
    ?.slice('image/'.length);
  if (type) return { bytes, extension: EXTENSIONS[type] ?? type };
  if (!/^<(\w+:)?svg[\s>]/.test((await content.text()).replace(XML_PROLOGUE, '')))
    throw new CodedError('imageWrongType');
  return { bytes, extension: 'svg' };
}
