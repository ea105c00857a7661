import { textOf } from '../snapshot/text.ts';
import type { ElementNode } from '../snapshot/types.ts';
import { Mark } from './tree.ts';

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
  ['rt', Mark.reading],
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
const PERMALINK_SIGN = /^(?:[\s#¶§∞⚓\u200b\ue000-\uf8ff]|\ufe0e|\ufe0f|🔗)*$/;
const PERMALINK_CLASS = /anchor|permalink|headerlink|hash-?link|heading-link/i;
const PERMALINK_TEXT =
  /^(?:(?:perma(?:nent )?|direct |copy |anchor )?link(?: (?:to|for) .*)?|anchor|section titled .*|#[\w-]+|链接)$/i;
const VERDICT_ICON = /^(?:check|done|close|clear|cancel)/;
const PAGE_FURNITURE = /mw-editsection|MathJax_Preview|viewcode-link|material-(?:icons|symbols)/;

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

/** What a page adds to its text that is no part of it: edit links, fallback brackets, formula previews, icon names. */
export function isFurniture(element: ElementNode): boolean {
  const { tag, attributes } = element;
  if (tag !== 'span' && tag !== 'i') return tag === 'rp';
  // In a table of features, a tick or a cross is the content.
  return attributes.class !== undefined && PAGE_FURNITURE.test(attributes.class) && !VERDICT_ICON.test(textOf(element));
}

/** A link to the heading or paragraph that it stands in, with a sign or a stock phrase for its text. */
export function isPermalink(link: ElementNode, heading: ElementNode | undefined): boolean {
  if (!link.attributes.href?.includes('#') || link.textLength > 100) return false;
  const isNamed = PERMALINK_CLASS.test(link.attributes.class ?? '');
  const text = textOf(link);
  if (PERMALINK_SIGN.test(text)) return text !== '' || isNamed || heading !== undefined;
  return isNamed && heading !== undefined && link.textLength < heading.textLength && PERMALINK_TEXT.test(text);
}
