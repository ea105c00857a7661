// Finds the anchors that a page adds to its headings, so that a reader can link to them.
import { PERMALINK_NAME, PERMALINK_SYMBOL, PERMALINK_TEXT } from '../lexicon/boilerplate.ts';
import { linksWithinPage } from '../shared/address/resolve.ts';
import { decodeFragment } from '../snapshot/page-address.ts';
import { textOf } from '../snapshot/text.ts';
import { siblingIndexOf, upFrom } from '../snapshot/tree.ts';
import { type ElementNode, isElement, isText, type Snapshot } from '../snapshot/types.ts';
import { isMarkedHeading } from './heading.ts';

/** A stock label may quote its heading. */
const MAX_LABEL_LENGTH = 300;
const MAX_SIGN_LENGTH = 4;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/**
 * Whether the element is an anchor with a sign, an icon or a stock label for its text. `heading` is the heading that
 * it lies in, if any.
 */
export function isPermalink(element: ElementNode, heading: ElementNode | undefined, snapshot: Snapshot): boolean {
  const { tag, attributes, textLength } = element;
  if ((tag !== 'a' && !heading) || textLength > MAX_LABEL_LENGTH) return false;
  const isLink = tag === 'a' && attributes.href?.includes('#') === true;
  if (!isLink && !heading) return false;
  const text = textOf(element);
  const isNamed = PERMALINK_NAME.test(attributes.class ?? '');
  const isSign = PERMALINK_SYMBOL.test(text);
  if (!isLink) {
    // Without a link, only its markup tells a sign from the end of "C#".
    if (isSign)
      return text !== '' && (isNamed || attributes['aria-hidden'] === 'true' || isInOwnLink(element, snapshot));
    return (isNamed || tag === 'button') && textLength < (heading?.textLength ?? 0) && PERMALINK_TEXT.test(text);
  }
  if (holdsFormula(element, snapshot)) return false;
  if (isSign && text !== '') return true;
  const owner = heading ?? headingBeside(element);
  if (isSign)
    return isNamed || heading !== undefined || (owner !== undefined && namesHeading(element, owner, snapshot));
  if (!owner || (heading && textOf(heading) === text)) return false;
  if (!isNamed && !namesHeading(element, owner, snapshot)) return false;
  return PERMALINK_TEXT.test(text) || (text.length <= MAX_SIGN_LENGTH && !WORD_CHARACTER.test(text));
}

/** Whether the link ends in the id of the heading, of an anchor in it or of its section. */
function namesHeading(link: ElementNode, heading: ElementNode, { elements }: Snapshot): boolean {
  const name = decodeFragment(link.attributes.href?.split(/[#=]/).at(-1) ?? '');
  const near = [link, ...upFrom(heading, 2), ...elements.slice(heading.index + 1, heading.end)];
  return name === '' || near.some(({ attributes }) => (attributes.id ?? attributes.name)?.endsWith(name));
}

function isInOwnLink(sign: ElementNode, snapshot: Snapshot): boolean {
  const link = sign.parent;
  if (link?.tag !== 'a' || !linksWithinPage(link.attributes.href ?? '', link.baseUrl, snapshot.url)) return false;
  // A section sign before a number belongs to the heading.
  return !/^§ ?\d/.test(textOf(link));
}

function holdsFormula({ index, end }: ElementNode, { elements }: Snapshot): boolean {
  return elements.slice(index, end).some(({ formula }) => formula);
}

function headingBeside(link: ElementNode): ElementNode | undefined {
  const at = siblingIndexOf(link);
  const siblings = link.parent?.children ?? [];
  const isBlank = (index: number): boolean => {
    const node = siblings[index];
    return node !== undefined && isText(node) && !node.text.trim();
  };
  const neighbours = [siblings[at - (isBlank(at - 1) ? 2 : 1)], siblings[at + (isBlank(at + 1) ? 2 : 1)]];
  return neighbours.find((node): node is ElementNode => node !== undefined && isElement(node) && isMarkedHeading(node));
}
