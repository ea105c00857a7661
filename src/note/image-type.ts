import { filetypemime } from 'magic-bytes.js';

const EXTENSIONS: Record<string, string> = { jpeg: 'jpg', apng: 'png', 'x-icon': 'ico' };
const SUBTYPES: Record<string, string> = { jpg: 'jpeg', svg: 'svg+xml', ico: 'x-icon' };
/** SVG has no magic bytes and a worker has no XML parser, so this matches whatever may precede the root element. */
const XML_PROLOGUE = /\s+|<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!DOCTYPE[^[>]*(?:\[[\s\S]*?\]\s*)?>/gy;

/** Tells an image's file extension from its bytes, since hosts send wrong types. It is undefined for anything else. */
export function imageExtensionOf(bytes: Uint8Array): string | undefined {
  const type = filetypemime(bytes)
    .find((name) => /^image\/(?!svg)/.test(name))
    ?.slice('image/'.length);
  if (type) return EXTENSIONS[type] ?? type;
  return /^<(\w+:)?svg[\s>]/.test(new TextDecoder().decode(bytes).replace(XML_PROLOGUE, '')) ? 'svg' : undefined;
}

export function mediaTypeOf(imageExtension: string): string {
  return `image/${SUBTYPES[imageExtension] ?? imageExtension}`;
}
