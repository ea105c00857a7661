// While a picture loads, many sites show a blurred or tiny copy of it in the same place.
import { STAND_IN_NAME } from '../lexicon/pictures.ts';
import { safeElement } from '../shared/dom-clobbering.ts';
import { isHidden, pixels, type Style, type StyleReader } from './style.ts';
import type { Attributes } from './types.ts';

const MAX_WRAPPERS = 3;
/** A stand-in is stretched to at least this many times its own width. */
const MIN_STRETCH = 4;

/** The picture that a stand-in gives way to. One that is still loading may be transparent. */
export interface FullPicture {
  image: Element;
  isShown: boolean;
}

/** Returns the full picture if the element, which shows a picture, is only its stand-in. */
export function fullPictureOf(
  element: Element,
  attributes: Attributes,
  style: Style,
  styleOf: StyleReader,
): FullPicture | undefined {
  const isMarked = element.localName === 'canvas' || attributes['aria-hidden'] === 'true';
  const isCopy = isRough(element, style, styleOf);
  if (!isMarked && !isCopy) return undefined;
  let box = element.parentElement;
  for (let steps = 0; box && steps < MAX_WRAPPERS; box = safeElement(box).parentElement, steps++) {
    if (!/^(?:div|span|a|picture|figure)$|-/.test(box.localName)) break;
    const [image, more] = Array.from(box.querySelectorAll('img')).filter((other) => other !== element);
    if (!image) continue;
    if (!isCopy && image.getAttribute('aria-hidden') === 'true') break;
    const own = styleOf(image);
    const { display = '', position = '' } = own;
    if (more || isRough(image, own, styleOf) || !areStacked(element, image, styleOf)) break;
    const isShown = display !== 'none' && own.visibility !== 'hidden' && !isHidden(own, display, position, {});
    return { image, isShown };
  }
  return undefined;
}

function isRough(element: Element, style: Style, styleOf: StyleReader): boolean {
  const { naturalWidth, parentElement: parent } = element as HTMLImageElement;
  if (style.filter?.includes('blur') || STAND_IN_NAME.test(element.getAttribute('class') ?? '')) return true;
  if (naturalWidth > 2 && naturalWidth * MIN_STRETCH <= pixels(style.width)) return true;
  const isOnlyChild = parent && !element.previousElementSibling && !element.nextElementSibling;
  return Boolean(isOnlyChild && styleOf(parent).filter?.includes('blur'));
}

/** Whether two elements take the same place. With no layout, it is enough that one of them is positioned. */
function areStacked(one: Element, other: Element, styleOf: StyleReader): boolean {
  const [first, second] = [one, other].map((element) => element.getBoundingClientRect?.());
  if (!first?.width || !second?.width)
    return [one, other, one.parentElement].some((each) => each && styleOf(each).position === 'absolute');
  const [x, y] = [second.left + second.width / 2, second.top + second.height / 2];
  const isCovered = first.left < x && x < first.right && first.top < y && y < first.bottom;
  return isCovered && 2 * second.width > Math.min(first.width, first.height);
}
