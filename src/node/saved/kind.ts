// These functions name the kind of an input that is not a page. Read as HTML, it would give a garbled note.
import { filetypeinfo } from 'magic-bytes.js';
import { html } from 'parse5';

const OPENING_LENGTH = 4096;
/** Compressed data has about one control character in nine. */
const MAX_CONTROL_SHARE = 0.02;
// biome-ignore lint/suspicious/noControlCharactersInRegex: all but white space and the escape of a coloured log
const BINARY_CHARACTER = /[\0-\x08\x0e-\x1a\x1c-\x1f]/g;
const STARTS_WITH_TAG = /^\s*<[a-z!?]/i;
const WHOLE_PAGE = /<(?:!doctype\s+html|html|head|body)[\s>]/i;
const ANY_TAG = /<\/[a-z][\w:-]*\s*>|<(?:br|hr|p|li|img)[\s/>]/i;
const COMMENT = /<!--.*?-->/gs;
const FIRST_TAG = /<([\w:]+)([^>]*)/;

/** `bytes` is what `text` was decoded from. */
export function binaryKindOf(text: string, bytes: Uint8Array): string | undefined {
  const opening = text.slice(0, OPENING_LENGTH);
  if (STARTS_WITH_TAG.test(opening)) return undefined;
  if (opening.trimStart().startsWith('%PDF-')) return 'a PDF';
  if ((opening.match(BINARY_CHARACTER)?.length ?? 0) <= Math.max(2, MAX_CONTROL_SHARE * opening.length))
    return undefined;
  const type = filetypeinfo([...bytes.subarray(0, OPENING_LENGTH)]).find(({ mime }) => mime);
  if (!type) return 'binary data';
  const name = (type.extension ?? type.typename).toUpperCase();
  return `${type.mime?.startsWith('image/') ? 'an image' : 'binary data'} (${name})`;
}

/** An input whose extension or content type is not a page's must look like a whole page, and not just hold a tag. */
export function textKindOf(source: string, hasOtherType: boolean): string | undefined {
  const text = source.trim();
  const opening = text.slice(0, OPENING_LENGTH);
  if (STARTS_WITH_TAG.test(opening)) {
    const isPage = !hasOtherType || text.endsWith('>') || WHOLE_PAGE.test(opening);
    return xmlKindOf(text, opening) ?? (isPage ? undefined : 'plain text');
  }
  if (isJson(text) || isJson(text.split('\n', 1)[0] ?? '')) return 'JSON';
  // A server's warnings may come before a page. One line of text is the same as HTML.
  const isPage = hasOtherType
    ? WHOLE_PAGE.test(opening) && /<\/html>$/i.test(text)
    : ANY_TAG.test(text) || !/[\n\r]/.test(text);
  return isPage ? undefined : 'plain text';
}

function xmlKindOf(text: string, opening: string): string | undefined {
  const [, root = '', attributes = ''] = FIRST_TAG.exec(opening.replace(COMMENT, '')) ?? [];
  if (!root || !text.endsWith(`</${root}>`)) return undefined;
  if (root === 'svg') return 'an image (SVG)';
  const isForeign = html.getTagID(root.replace(/.*:/, '').toLowerCase()) === html.TAG_ID.UNKNOWN;
  return isForeign && (opening.startsWith('<?xml') || /xmlns|version/.test(attributes)) ? `XML (${root})` : undefined;
}

function isJson(text: string): boolean {
  try {
    return /^[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}
