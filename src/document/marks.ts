import { bodyFontOf } from '../recognize/body-font.ts';
import type { ElementNode, Font, Snapshot } from '../snapshot/types.ts';
import { Mark } from './runs.ts';

const TAG_MARKS = new Map<string, number>([
  ['b', Mark.strong],
  ['strong', Mark.strong],
  ['dt', Mark.strong],
  ['summary', Mark.strong],
  ['i', Mark.emphasis],
  ['em', Mark.emphasis],
  ['cite', Mark.emphasis],
  ['dfn', Mark.emphasis],
  ['var', Mark.emphasis],
  ['s', Mark.strike],
  ['del', Mark.strike],
  ['strike', Mark.strike],
  ['mark', Mark.highlight],
  ['sub', Mark.sub],
  ['sup', Mark.sup],
  ['ruby', Mark.ruby],
  ['rt', Mark.pronunciation],
  ['code', Mark.code],
  ['kbd', Mark.code],
  ['samp', Mark.code],
  ['tt', Mark.code],
]);
/** Word processors and WeChat's editor mark text with styles, not tags. */
const STYLE_MARKS: [on: RegExp, mark: number][] = [
  [/font-weight: ?(?:bold|[6-9]00)/, Mark.strong],
  [/font-style: ?italic/, Mark.emphasis],
  [/text-decoration[\w-]*:[ \w]*line-through/, Mark.strike],
  [/vertical-align: ?super/, Mark.sup],
  [/vertical-align: ?sub/, Mark.sub],
];
const DECORATION = Mark.strong | Mark.emphasis | Mark.strike | Mark.highlight;

/** The marks of text that a style sheet sets apart from the page's usual text, given those that apply around it. */
export function marksOfFont(font: Font, around: number, snapshot: Snapshot): number {
  if (!(font.bold || font.italic || font.monospace) || around & Mark.code) return around;
  const usual = bodyFontOf(snapshot);
  if (font.monospace && !usual.monospace) return around | Mark.code;
  return around | (font.bold && !usual.bold ? Mark.strong : 0) | (font.italic && !usual.italic ? Mark.emphasis : 0);
}

/** The marks that apply inside `element`, given those that apply around it. */
export function marksInside(element: ElementNode, around: number): number {
  const { tag, attributes } = element;
  // An API signature reads as code, and would otherwise be a thicket of bold and italics.
  if (tag === 'dt' && attributes.class?.includes('sig-object')) return around | Mark.code;
  let marks = around | (TAG_MARKS.get(tag) ?? 0);
  const { style } = attributes;
  if (style && element.endBlock - element.firstBlock === 1) {
    for (const [pattern, mark] of STYLE_MARKS) if (pattern.test(style)) marks |= mark;
  }
  if (style && marks & Mark.strong && /font-weight: ?(?:normal|400)/.test(style)) marks &= ~Mark.strong;
  // Code is one span, whatever is coloured inside it.
  return around & Mark.code ? around | (marks & ~DECORATION) : marks;
}
