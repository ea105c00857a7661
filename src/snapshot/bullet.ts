import { BULLETS } from '../lexicon/characters.ts';
import { pattern } from '../lexicon/pattern.ts';
import { pixels, type Style, type StyleReader } from './style.ts';
import type { Attributes, Bullet } from './types.ts';

const DRAWING_TAG = /^(?:div|p|span)$|-/;
const DRAWN_MARKER = pattern`^"\s*([${BULLETS}]|\d{1,4}[.)、]|[a-z][.)])\s*"`;
const COUNTER = /^counter\([^,)]+(?:, ?([\w-]+))?\) "[.)、]\s*"$/;

/** Reads what a page's styles draw in front of an item. */
export class Bullets {
  readonly #styleOf: StyleReader;
  /** Looking at a pseudo-element is slow, and what is marked up alike is drawn alike. */
  readonly #unmarked = new Set<string>();

  constructor(styleOf: StyleReader) {
    this.#styleOf = styleOf;
  }

  /** For an element that starts a line. */
  read(element: Element, tag: string, attributes: Attributes, style: Style, display: string): Bullet | undefined {
    const isItem = tag === 'li' || (display === 'list-item' && tag !== 'summary');
    const marker = isItem ? (style.listStyleType ?? '') : this.#drawnMarker(element, tag, attributes.class);
    if (marker === undefined) return undefined;
    const isStyled = attributes.class !== undefined || attributes.style !== undefined;
    return { marker, indent: isStyled ? (pixels(style.marginLeft) || 0) + (pixels(style.paddingLeft) || 0) : 0 };
  }

  #drawnMarker(element: Element, tag: string, className: string | undefined): string | undefined {
    if (!className || this.#unmarked.has(className) || !DRAWING_TAG.test(tag)) return undefined;
    // A box of boxes is no line.
    if (tag !== 'p' && element.firstElementChild && !element.firstChild?.nodeValue?.trim()) return undefined;
    const { content = '' } = this.#styleOf(element, '::before');
    const counter = COUNTER.exec(content);
    const marker = counter ? (counter[1] ?? 'decimal') : DRAWN_MARKER.exec(content)?.[1];
    if (!marker) this.#unmarked.add(className);
    return marker;
  }
}
