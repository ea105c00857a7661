import { COUNTER_NAME, INLINE_BOILERPLATE_NAME, VERDICT_ICON } from '../lexicon/boilerplate.ts';
import { SENTENCE_END } from '../lexicon/characters.ts';
import { CAROUSEL_NAME } from '../lexicon/pictures.ts';
import { roleBits } from '../lexicon/roles.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { textOf } from '../snapshot/text.ts';
import { type ElementNode, isElement, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';
import { imageSource } from './image.ts';
import { rolesOf } from './roles.ts';

const COUNT = /^\d{1,4}\+?$/;
const COUNTED_ROLES = roleBits('comments', 'reviews', 'reply');
const MAX_BUTTON_LENGTH = 20;

/**
 * Whether an element stands in the text without being part of it: an edit link, fallback brackets, a formula preview,
 * an icon's name, a counter, a button in a heading, or a repeated slide.
 */
export function isInlineBoilerplate(element: ElementNode, snapshot: Snapshot): boolean {
  const { tag, attributes } = element;
  if (tag === 'rp' || (tag === 'button' && isBesideHeading(element, snapshot))) return true;
  if (attributes.class === undefined) return false;
  if (element.textLength <= 5 && isCounter(element, snapshot)) return true;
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

/** A counter is a number in an element of its own, after the end of a paragraph's last sentence. */
function isCounter(element: ElementNode, snapshot: Snapshot): boolean {
  const count = trailingNumbers(snapshot).get(element);
  if (!count) return false;
  if (count.total > 2 || COUNTER_NAME.test(element.attributes.class ?? '')) return true;
  return (rolesOf(element, snapshot) & COUNTED_ROLES) > 0;
}

const trailingNumbers = oncePerSnapshot(({ blocks }) => {
  const byClass = new Map<string, { total: number }>();
  const numbers = new Map<ElementNode, { total: number }>();
  for (const { texts, element } of blocks) {
    const at = texts.findLastIndex(({ text }) => text.trim());
    const last = texts[at];
    if (!last || at < 1 || !COUNT.test(last.text.trim()) || !SENTENCE_END.test(texts[at - 1]?.text ?? '')) continue;
    let badge = last.parent;
    let isFootnote = false;
    for (let inner = badge; inner !== element && inner.parent && inner.textLength <= 5; inner = inner.parent) {
      const hasPopup = inner.children.some((child) => isElement(child) && child.opener >= 0);
      isFootnote ||= inner.tag === 'sup' || /^#./.test(inner.attributes.href ?? '') || hasPopup;
      badge = inner;
    }
    const name = badge.attributes.class;
    if (isFootnote || badge === element || badge.textLength > 5 || !name || /^(?:td|th|li|pre)$/.test(element.tag))
      continue;
    const count = byClass.get(name) ?? { total: 0 };
    count.total++;
    byClass.set(name, count);
    numbers.set(badge, count);
  }
  return numbers;
});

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
