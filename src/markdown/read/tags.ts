import { decodeHTMLAttribute } from 'entities/decode';
import { Format } from '../../document/runs.ts';

export interface Tag {
  name: string;
  isClosing: boolean;
  attributes: Map<string, string>;
}

export const TAG_FORMATS: ReadonlyMap<string, number> = new Map([
  ['a', Format.link],
  ['ruby', Format.ruby],
  ['rt', Format.pronunciation],
  ['sup', Format.sup],
  ['sub', Format.sub],
  ['mark', Format.highlight],
  ['del', Format.strike],
  ['s', Format.strike],
  ['strong', Format.strong],
  ['b', Format.strong],
  ['em', Format.emphasis],
  ['i', Format.emphasis],
  ['code', Format.code],
  ['kbd', Format.code],
]);

/** A document has no form for these elements, so only their content stays. */
export const WRAPPER_TAGS = /^(?:span|u|ins|font|small|big|abbr|cite|time|var|samp|wbr)$/;
export const CELL_TAGS = /^t[dh]$/;
export const LINE_TAGS =
  /^(?:p|div|center|details|summary|figure|figcaption|blockquote|h[1-6]|hr|[uod]l|li|d[td]|table|thead|tbody|tr)$/;

const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g;

/** Reads what marked has found to be one piece of HTML. Returns undefined for a comment or a declaration. */
export function readTag(html: string): Tag | undefined {
  const [, slash, name] = /^<(\/?)([\w-]+)/.exec(html) ?? [];
  if (!name) return undefined;
  const attributes = new Map<string, string>();
  for (const [, key = '', double, single, bare] of html.matchAll(ATTRIBUTE))
    attributes.set(key.toLowerCase(), decodeHTMLAttribute(double ?? single ?? bare ?? ''));
  return { name: name.toLowerCase(), isClosing: slash === '/', attributes };
}
