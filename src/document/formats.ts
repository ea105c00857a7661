import { bodyFontOf } from '../recognize/body-font.ts';
import type { ElementNode, Font, Snapshot } from '../snapshot/types.ts';
import { Format } from './runs.ts';

const TAG_FORMATS = new Map<string, number>([
  ['b', Format.strong],
  ['strong', Format.strong],
  ['dt', Format.strong],
  ['summary', Format.strong],
  ['i', Format.emphasis],
  ['em', Format.emphasis],
  ['cite', Format.emphasis],
  ['dfn', Format.emphasis],
  ['var', Format.emphasis],
  ['s', Format.strike],
  ['del', Format.strike],
  ['strike', Format.strike],
  ['mark', Format.highlight],
  ['sub', Format.sub],
  ['sup', Format.sup],
  ['ruby', Format.ruby],
  ['rt', Format.pronunciation],
  ['code', Format.code],
  ['kbd', Format.code],
  ['samp', Format.code],
  ['tt', Format.code],
]);
/** Word processors and WeChat's editor mark text with styles, not tags. */
const STYLE_FORMATS: [on: RegExp, format: number][] = [
  [/font-weight: ?(?:bold|[6-9]00)/, Format.strong],
  [/font-style: ?italic/, Format.emphasis],
  [/text-decoration[\w-]*:[ \w]*line-through/, Format.strike],
  [/vertical-align: ?super/, Format.sup],
  [/vertical-align: ?sub/, Format.sub],
];
const DECORATION = Format.strong | Format.emphasis | Format.strike | Format.highlight;

/** The formats of text that a style sheet sets apart from the page's usual text, given those that apply around it. */
export function formatsOfFont(font: Font, around: number, snapshot: Snapshot): number {
  if (!(font.bold || font.italic || font.monospace) || around & Format.code) return around;
  const usual = bodyFontOf(snapshot);
  if (font.monospace && !usual.monospace) return around | Format.code;
  return around | (font.bold && !usual.bold ? Format.strong : 0) | (font.italic && !usual.italic ? Format.emphasis : 0);
}

/** The formats that apply inside `element`, given those that apply around it. */
export function formatsInside(element: ElementNode, around: number): number {
  const { tag, attributes } = element;
  // An API signature reads as code, and would otherwise be a thicket of bold and italics.
  if (tag === 'dt' && attributes.class?.includes('sig-object')) return around | Format.code;
  let formats = around | (TAG_FORMATS.get(tag) ?? 0);
  const { style } = attributes;
  if (style && element.endBlock - element.firstBlock === 1) {
    for (const [pattern, format] of STYLE_FORMATS) if (pattern.test(style)) formats |= format;
  }
  if (style && formats & Format.strong && /font-weight: ?(?:normal|400)/.test(style)) formats &= ~Format.strong;
  // Code is one span, whatever is coloured inside it.
  return around & Format.code ? around | (formats & ~DECORATION) : formats;
}
