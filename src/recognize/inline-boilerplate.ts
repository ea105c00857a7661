import { INLINE_BOILERPLATE_NAME, VERDICT_ICON } from '../lexicon/boilerplate.ts';
import { CAROUSEL_NAME } from '../lexicon/pictures.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { textOf } from '../snapshot/text.ts';
import { type ElementNode, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';
import { findCommentCounters, MAX_COUNTER_LENGTH } from './comment-counter.ts';
import { imageSource } from './image.ts';

const MAX_BUTTON_LENGTH = 20;

/**
 * Whether an element stands in the text without being part of it: an edit link, fallback brackets, a formula preview,
 * an icon's name, a counter, a button in a heading, or a repeated slide.
 */
export function isInlineBoilerplate(element: ElementNode, snapshot: Snapshot): boolean {
  const { tag, attributes } = element;
  if (tag === 'rp' || (tag === 'button' && isBesideHeading(element, snapshot))) return true;
  if (element.textLength <= MAX_COUNTER_LENGTH && findCommentCounters(snapshot).has(element)) return true;
  if (attributes.class === undefined) return false;
  if (tag !== 'span' && tag !== 'i')
    return CAROUSEL_NAME.test(attributes.class) && repeatedSlides(snapshot).has(element);
  // In a table of features, a tick or a cross is the content.
  return INLINE_BOILERPLATE_NAME.test(attributes.class) && !VERDICT_ICON.test(textOf(element));
}

/** Whether a button follows a heading's text. An accordion's button is the heading's text, and stays. */
function isBesideHeading(button: ElementNode, { blocks }: Snapshot): boolean {
  const block = blocks[button.firstBlock];
  if (!block || !HEADING_TAGS.has(block.element.tag) || button.textLength > MAX_BUTTON_LENGTH) return false;
  const first = block.texts.find(({ text }) => /[^\d\s.]/.test(text))?.parent;
  return first !== undefined && first.index < button.index && button.attributes['aria-expanded'] === undefined;
}

/** The slides of a carousel that show the same content as an earlier sibling. */
const repeatedSlides = oncePerSnapshot(({ elements }) => {
  const seen = new Set<string>();
  return new Set(
    elements.filter((slide) => {
      if (!CAROUSEL_NAME.test(slide.attributes.class ?? '') || slide.end - slide.index > 50) return false;
      const pictures = elements.slice(slide.index, slide.end).filter(({ tag }) => tag === 'img');
      const content = `${slide.parent?.index} ${pictures.map(imageSource)} ${textOf(slide)}`;
      return pictures.length > 0 && seen.size === seen.add(content).size;
    }),
  );
});
