import { API_SIGNATURE_CLASS } from '../lexicon/code.ts';
import { bodyFontOf } from '../recognize/body-font.ts';
import type { ElementNode, Font, Snapshot } from '../snapshot/types.ts';
import { Format } from './runs.ts';

const TAGS_OF_FORMAT: [format: number, tags: string[]][] = [
  [Format.strong, ['b', 'strong', 'dt', 'summary']],
  [Format.emphasis, ['i', 'em', 'cite', 'dfn', 'var']],
  [Format.strike, ['s', 'del', 'strike']],
  [Format.highlight, ['mark']],
  [Format.sub, ['sub']],
  [Format.sup, ['sup']],
  [Format.ruby, ['ruby']],
  [Format.pronunciation, ['rt']],
  [Format.code, ['code', 'kbd', 'samp', 'tt']],
];
const TAG_FORMATS = new Map(TAGS_OF_FORMAT.flatMap(([format, tags]) => tags.map((tag) => [tag, format] as const)));
/** Word processors and WeChat's editor format text with inline styles, not tags. */
const STYLE_FORMATS: [on: RegExp, format: number][] = [
  [/font-weight: ?(?:bold|[6-9]00)/, Format.strong],
  [/font-style: ?italic/, Format.emphasis],
  [/text-decoration[\w-]*:[ \w]*line-through/, Format.strike],
  [/vertical-align: ?super/, Format.sup],
  [/vertical-align: ?sub/, Format.sub],
];
const DECORATION = Format.strong | Format.emphasis | Format.strike | Format.highlight;

/** Adds the formats that a font has and the page's body font lacks. */
export function formatsOfFont(font: Font, outer: number, snapshot: Snapshot): number {
  if (!(font.bold || font.italic || font.monospace) || outer & Format.code) return outer;
  const usual = bodyFontOf(snapshot);
  if (font.monospace && !usual.monospace) return outer | Format.code;
  return outer | (font.bold && !usual.bold ? Format.strong : 0) | (font.italic && !usual.italic ? Format.emphasis : 0);
}

/** Adds the formats that the element's tag and inline style give to its content. */
export function formatsInside(element: ElementNode, outer: number): number {
  const { tag, attributes } = element;
  // An API signature reads best as code. Otherwise it would be a mix of bold and italics.
  if (tag === 'dt' && attributes.class?.includes(API_SIGNATURE_CLASS)) return outer | Format.code;
  let formats = outer | (TAG_FORMATS.get(tag) ?? 0);
  const { style } = attributes;
  if (style && element.endBlock - element.firstBlock === 1) {
    for (const [pattern, format] of STYLE_FORMATS) if (pattern.test(style)) formats |= format;
  }
  if (style && formats & Format.strong && /font-weight: ?(?:normal|400)/.test(style)) formats &= ~Format.strong;
  // Code is one span, whatever is coloured inside it.
  return outer & Format.code ? outer | (formats & ~DECORATION) : formats;
}
