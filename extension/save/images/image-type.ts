import { filetypemime } from 'magic-bytes.js';
import { CodedError } from '../../i18n/errors.ts';

export interface ImageFile {
  bytes: Uint8Array<ArrayBuffer>;
  /** Of its name. */
  ending: string;
}

const ENDINGS: Record<string, string> = { jpeg: 'jpg', apng: 'png', 'x-icon': 'ico' };
/** SVG has no signature, and a worker no XML parser. Only these may come before its root. */
const XML_PROLOGUE = /\s+|<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!DOCTYPE[^[>]*(?:\[[\s\S]*?\]\s*)?>/gy;

/** Goes by the bytes, since a host may call a picture text, and a login page a picture. Throws for what is none. */
export async function identifyImage(content: Blob): Promise<ImageFile> {
  const bytes = new Uint8Array(await content.arrayBuffer());
  if (bytes.length === 0) throw new CodedError('imageEmpty');
  const type = filetypemime(bytes)
    .find((name) => /^image\/(?!svg)/.test(name))
    ?.slice('image/'.length);
  if (type) return { bytes, ending: ENDINGS[type] ?? type };
  if (!/^<(\w+:)?svg[\s>]/.test((await content.text()).replace(XML_PROLOGUE, '')))
    throw new CodedError('imageWrongType');
  return { bytes, ending: 'svg' };
}
