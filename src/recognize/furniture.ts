import { textOf } from '../snapshot/text.ts';
import type { ElementNode } from '../snapshot/types.ts';

const PERMALINK_SIGN = /^(?:[\s#¶§∞⚓\u200b\ue000-\uf8ff]|\ufe0e|\ufe0f|🔗)*$/;
const PERMALINK_CLASS = /anchor|permalink|headerlink|hash-?link|heading-link/i;
const PERMALINK_TEXT =
  /^(?:(?:perma(?:nent )?|direct |copy |anchor )?link(?: (?:to|for) .*)?|anchor|section titled .*|#[\w-]+|链接)$/i;
const VERDICT_ICON = /^(?:check|done|close|clear|cancel)/;
const PAGE_FURNITURE = /mw-editsection|MathJax_Preview|viewcode-link|material-(?:icons|symbols)/;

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
