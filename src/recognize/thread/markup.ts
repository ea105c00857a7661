// Helpers that all three steps use to read the markup and measure the text.
import { weightedLength } from '../../lexicon/characters.ts';
import { templateKey } from '../../lexicon/classes.ts';
import { QUOTATION_NAME } from '../../lexicon/threads.ts';
import { isInside } from '../../snapshot/tree.ts';
import type { Block, ElementNode, TextNode } from '../../snapshot/types.ts';
import type { Container } from './types.ts';

export const LETTER = /\p{L}/u;
/** A text with a smaller weighted length is more likely a label than a sentence. */
export const MIN_SENTENCE_LENGTH = 25;
/** A name or a date in a longer block is part of a sentence, unless the markup says otherwise. */
export const MAX_BYLINE_LENGTH = 140;

const wordsByElement = new WeakMap<ElementNode, string>();
const templatesByElement = new WeakMap<ElementNode, string>();

/** An element's tag, classes and ids as lower-case words: `<b class=postAuthor>` gives ` b, post author,`. */
export function markupWords(element: ElementNode): string {
  let known = wordsByElement.get(element);
  if (known === undefined) {
    const { class: classes = '', id = '', itemprop = '', 'data-testid': testId = '' } = element.attributes;
    known = ` ${element.tag} ${classes.slice(0, 300)} ${id} ${itemprop} ${testId}`
      .replace(/\S+/g, (name) =>
        /[:[]/.test(name) ? '' : `${name.replace(/([a-z])(?=[A-Z])|[^a-zA-Z]+/g, '$1 ').trim()},`,
      )
      .toLowerCase();
    wordsByElement.set(element, known);
  }
  return known;
}

/** A key that elements from the same template share. It ends in a dot if the element has no class or id. */
export function templateOf(element: ElementNode): string {
  let known = templatesByElement.get(element);
  if (known === undefined) {
    const { class: classes = '', id = '' } = element.attributes;
    known = `${element.tag}.${templateKey(classes.trim() || id.replace(/\d.*/, ''))}`;
    templatesByElement.set(element, known);
  }
  return known;
}

export function containerOf(roots: ElementNode[]): Container {
  const [element, last] = [roots[0], roots.at(-1)] as [ElementNode, ElementNode];
  return { roots, element, end: last.end, firstBlock: element.firstBlock, endBlock: last.endBlock };
}

/** Lists a container's elements in page order, skipping the other containers inside it. */
export function elementsOutside(
  container: Container,
  elements: readonly ElementNode[],
  containers: ReadonlyMap<ElementNode, Container>,
): ElementNode[] {
  const own: ElementNode[] = [];
  for (let at = container.element.index; at < container.end; at++) {
    const element = elements[at] as ElementNode;
    const inner = element === container.element ? undefined : containers.get(element);
    if (inner) at = inner.end - 1;
    else own.push(element);
  }
  return own;
}

/** The value of a microdata property that the element has, or that a `meta` in it declares. */
export function microdataOf(element: ElementNode, name: RegExp): string | undefined {
  const { itemprop, content, datetime, href } = element.attributes;
  const own = itemprop && name.test(itemprop) ? (content ?? datetime ?? href) : undefined;
  return own ?? element.microdata?.find((property) => name.test(property.name))?.value;
}

export function isQuotation(element: ElementNode): boolean {
  return element.tag === 'blockquote' || (element.isBlock && QUOTATION_NAME.test(markupWords(element)));
}

export function isInControl({ parent }: TextNode): boolean {
  return isInside(parent, /^(?:a|button)$/, 3);
}

/** The length of a block's text outside links and buttons. */
export function plainLength({ texts }: Block): number {
  return texts.reduce((sum, node) => sum + (isInControl(node) ? 0 : weightedLength(node.text.trim())), 0);
}
