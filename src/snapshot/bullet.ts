import { BULLETS } from '../lexicon/characters.ts';
import { pattern } from '../lexicon/pattern.ts';
import { pixels, type Style, type StyleReader } from './style.ts';
import type { Attributes, Bullet } from './types.ts';

const MAY_HAVE_MARKER_TAG = /^(?:div|p|span)$|-/;
const DRAWN_MARKER = pattern`^"\s*([${BULLETS}]|\d{1,4}[.)、]|[a-z][.)])\s*"`;
const COUNTER = /^counter\([^,)]+(?:, ?([\w-]+))?\) "[.)、]\s*"$/;

/** Reads the list marker that the page's styles draw in front of an element. */
export class Bullets {
  readonly #styleOf: StyleReader;
  /** Reading a pseudo-element's style is slow, so a class that drew no marker once is not tried again. */
  readonly #classesWithoutMarker = new Set<string>();

  constructor(styleOf: StyleReader) {
    this.#styleOf = styleOf;
  }

  /** The element must start a line. Returns undefined if it is not a list item and has no marker. */
  read(element: Element, tag: string, attributes: Attributes, style: Style, display: string): Bullet | undefined {
    const isItem = tag === 'li' || (display === 'list-item' && tag !== 'summary');
    const marker = isItem ? (style.listStyleType ?? '') : this.#drawnMarker(element, tag, attributes.class);
    if (marker === undefined) return undefined;
    const isStyled = attributes.class !== undefined || attributes.style !== undefined;
    return { marker, indent: isStyled ? (pixels(style.marginLeft) || 0) + (pixels(style.paddingLeft) || 0) : 0 };
  }

  #drawnMarker(element: Element, tag: string, className: string | undefined): string | undefined {
    if (!className || this.#classesWithoutMarker.has(className) || !MAY_HAVE_MARKER_TAG.test(tag)) return undefined;
    // An element that opens with another element is a wrapper, not a line of text.
    if (tag !== 'p' && element.firstElementChild && !element.firstChild?.nodeValue?.trim()) return undefined;
    const { content = '' } = this.#styleOf(element, '::before');
    const counter = COUNTER.exec(content);
    const marker = counter ? (counter[1] ?? 'decimal') : DRAWN_MARKER.exec(content)?.[1];
    if (!marker) this.#classesWithoutMarker.add(className);
    return marker;
  }
}
