// A deck shows one slide at a time, and the reader pages through it with buttons or keys.
import { DECK_NAME, NEXT_SLIDE_LABEL, SLIDE_STEP_NAME } from '../lexicon/hidden.ts';
import { safeElement } from '../shared/dom-clobbering.ts';
import { classOf, type HiddenElement } from './hidden.ts';
import { isHidden, type StyleReader } from './style.ts';
import { upFrom } from './tree.ts';
import type { ElementNode } from './types.ts';

const SLIDE_TAG = /^(?:section|div|article|li|svg)$|-/;
/** Fewer boxes that take turns are more often two states of one thing. */
const MIN_UNNAMED_SLIDES = 3;
const MAX_STEP_DEPTH = 8;

export class Decks {
  readonly #styleOf: StyleReader;
  /** The tag of the slides in each box that was asked about, or '' if it has none. */
  readonly #slideTags = new Map<ElementNode, string>();
  readonly #hasNext = new Map<ElementNode, boolean>();

  constructor(styleOf: StyleReader) {
    this.#styleOf = styleOf;
  }

  /** Whether paging through a deck shows the element, as a slide or as a step of one. */
  shows(hidden: HiddenElement): boolean {
    const { element, parent, style } = hidden;
    // A step keeps its room while it waits. One that lies over the slide repeats it, as highlighted code does.
    if (style.display !== 'none' && style.position !== 'absolute' && SLIDE_STEP_NAME.test(classOf(hidden)))
      return upFrom(parent, MAX_STEP_DEPTH).some((box) => isNamedDeck(box) || this.#slideTags.get(box));
    if (!SLIDE_TAG.test(element.localName)) return false;
    if (!this.#slideTags.has(parent)) this.#slideTags.set(parent, this.#slideTagIn(parent));
    return this.#slideTags.get(parent) === element.localName;
  }

  #slideTagIn(box: ElementNode): string {
    const byTag = new Map<string, Element[]>();
    for (let child = safeElement(box.source).firstElementChild; child; child = safeElement(child).nextElementSibling) {
      const alike = byTag.get(child.localName) ?? [];
      if (child.firstChild) alike.push(child);
      byTag.set(child.localName, alike);
    }
    const [tag = '', slides = []] = [...byTag].sort(([, one], [, other]) => other.length - one.length)[0] ?? [];
    const outer = box.parent ?? box;
    // A section of a deck may hold a column of further slides.
    const isColumn = tag === 'section' && box.tag === tag && (isNamedDeck(outer) || this.#slideTags.get(outer));
    if (isColumn || (slides.length > 1 && isNamedDeck(box))) return tag;
    if (slides.length < MIN_UNNAMED_SLIDES || (tag !== 'section' && !areAlike(slides))) return '';
    let shown = 0;
    if (slides.some((slide) => this.#isShown(slide) && ++shown > 1)) return '';
    return shown === 1 && (isNamedDeck(outer) || this.#hasNextButton(outer)) ? tag : '';
  }

  #isShown(slide: Element): boolean {
    const style = this.#styleOf(slide);
    const { display = '', position = '' } = style;
    return display !== 'none' && style.visibility !== 'hidden' && !isHidden(style, display, position, {});
  }

  #hasNextButton(box: ElementNode): boolean {
    const isNext = (button: Element): boolean =>
      [button.getAttribute('aria-label'), button.getAttribute('title'), button.textContent].some((label) =>
        NEXT_SLIDE_LABEL.test(label?.trim() ?? ''),
      );
    const hasNext =
      this.#hasNext.get(box) ??
      Array.from(safeElement(box.source).querySelectorAll('button,[role=button],a[href="#"]')).some(isNext);
    this.#hasNext.set(box, hasNext);
    return hasNext;
  }
}

/** Slides share a class, or have none. The hidden dialogs around an article each have their own. */
function areAlike(slides: Element[]): boolean {
  const [first = [], ...others]: string[][] = slides.map(
    (slide) => safeElement(slide).getAttribute('class')?.match(/\S+/g) ?? [],
  );
  return (
    others.every((names) => names.length === 0) || first.some((name) => others.every((names) => names.includes(name)))
  );
}

function isNamedDeck({ attributes }: ElementNode): boolean {
  return DECK_NAME.test(`${attributes.class} ${attributes.id} ${attributes['aria-roledescription']}`);
}

/** Marp scales each slide by wrapping its HTML in an SVG, which is then a box and not a drawing. */
export function wrapsHtml(svg: Element): boolean {
  let child = svg.firstElementChild;
  if (child?.firstElementChild?.localName !== 'section') return false;
  while (child?.localName === 'foreignObject') child = child.nextElementSibling;
  return !child;
}
