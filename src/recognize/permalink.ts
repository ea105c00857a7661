// Finds the anchors that a page adds to its headings, so that a reader can link to them.

import { PERMALINK_NAME, PERMALINK_SYMBOL, PERMALINK_TEXT } from '../lexicon/boilerplate.ts';
import { LETTER_OR_DIGIT } from '../lexicon/characters.ts';
import { decodeFragment } from '../snapshot/page-address.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { textOf } from '../snapshot/text.ts';
import { siblingIndexOf, upFrom } from '../snapshot/tree.ts';
import { type ElementNode, isElement, isText } from '../snapshot/types.ts';

/** A stock label may quote its heading. */
const MAX_LABEL_LENGTH = 300;
const MAX_SIGN_LENGTH = 4;

/**
 * Whether the element is an anchor with a sign, an icon or a stock label for its text. `heading` is the heading that
 * it lies in, if any.
 */
export function isPermalink(element: ElementNode, heading: ElementNode | undefined): boolean {
  const { tag, attributes, textLength } = element;
  if ((tag !== 'a' && !heading) || textLength > MAX_LABEL_LENGTH) return false;
  const isLink = tag === 'a' && attributes.href?.includes('#') === true;
  if (!isLink && !heading) return false;
  const text = textOf(element);
  const isNamed = PERMALINK_NAME.test(attributes.class ?? '');
  const isSign = PERMALINK_SYMBOL.test(text);
  if (!isLink) {
    // Without a link, only its markup tells a sign from the end of "C#".
    if (isSign) return text !== '' && (isNamed || attributes['aria-hidden'] === 'true' || isInAnchor(element));
    return (isNamed || tag === 'button') && textLength < (heading?.textLength ?? 0) && PERMALINK_TEXT.test(text);
  }
  if (holds(element, ({ formula }) => formula !== undefined)) return false;
  if (isSign && text !== '') return true;
  const owner = heading ?? headingBeside(element);
  if (isSign) return isNamed || heading !== undefined || (owner !== undefined && namesHeading(element, owner));
  if (!owner || (heading && textOf(heading) === text)) return false;
  if (!isNamed && !namesHeading(element, owner)) return false;
  return PERMALINK_TEXT.test(text) || (text.length <= MAX_SIGN_LENGTH && !LETTER_OR_DIGIT().test(text));
}

/** Whether the link ends in the id of the heading, of an anchor in it or of its section. */
function namesHeading(link: ElementNode, heading: ElementNode): boolean {
  const name = decodeFragment(link.attributes.href?.split(/[#=]/).at(-1) ?? '');
  const hasName = ({ attributes }: ElementNode): boolean => (attributes.id ?? attributes.name)?.endsWith(name) === true;
  return name === '' || [link, ...upFrom(heading, 2)].some(hasName) || holds(heading, hasName);
}

/** A section sign before a number belongs to the heading. */
function isInAnchor({ parent }: ElementNode): boolean {
  return parent?.attributes.href?.includes('#') === true && !/^§ ?\d/.test(textOf(parent));
}

function holds(element: ElementNode, test: (element: ElementNode) => boolean): boolean {
  return test(element) || element.children.some((child) => isElement(child) && holds(child, test));
}

function headingBeside(link: ElementNode): ElementNode | undefined {
  const at = siblingIndexOf(link);
  const siblings = link.parent?.children ?? [];
  const isBlank = (index: number): boolean => {
    const node = siblings[index];
    return node !== undefined && isText(node) && !node.text.trim();
  };
  const neighbours = [siblings[at - (isBlank(at - 1) ? 2 : 1)], siblings[at + (isBlank(at + 1) ? 2 : 1)]];
  return neighbours.find((node): node is ElementNode => node !== undefined && HEADING_TAGS.has(node.tag));
}
