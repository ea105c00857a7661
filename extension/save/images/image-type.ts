import { CodedError } from '../../i18n/errors.ts';

export interface ImageFile {
  bytes: Uint8Array<ArrayBuffer>;
  /** Of its name. */
  ending: string;
}

const ENDINGS: Record<string, string> = { jpeg: 'jpg', apng: 'png', 'x-icon': 'ico' };
const SVG = 'http://www.w3.org/2000/svg';

/** Goes by the bytes, since a host may call a picture text, and a login page a picture. Throws for what is none. */
export async function identifyImage(content: Blob): Promise<ImageFile> {
  // The popup lists every destination, and should not have to load this for it.
  const { filetypemime } = await import('magic-bytes.js');
  const bytes = new Uint8Array(await content.arrayBuffer());
  if (bytes.length === 0) throw new CodedError('imageEmpty');
  const type = filetypemime(bytes)
    .find((name) => /^image\/(?!svg)/.test(name))
    ?.slice('image/'.length);
  if (type) return { bytes, ending: ENDINGS[type] ?? type };
  // SVG has no signature: anything may come before its root.
  const root = new DOMParser().parseFromString(await content.text(), 'image/svg+xml').documentElement;
  if (root.namespaceURI !== SVG) throw new CodedError('imageWrongType');
  return { bytes, ending: 'svg' };
}
