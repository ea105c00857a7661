import { PICTURE_CAPTION_NAME, PICTURE_FILE_NAME } from '../lexicon/pictures.ts';
import { textOf } from '../snapshot/text.ts';
import { upFrom } from '../snapshot/tree.ts';
import { type ElementNode, isElement } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';

/** A figure is at most this many levels above its picture, and has at most this many elements. */
const MAX_LEVELS = 4;
const MAX_FIGURE_ELEMENTS = 40;
/** A longer caption is a text of its own, which the note should not hold twice. */
const MAX_CAPTION_LENGTH = 200;

/** The words that describe a picture. Many generators move them from its `alt` into a caption or a `title`. */
export function descriptionOf(image: ElementNode, builder: Builder): string {
  const { alt = '', title = '', src } = image.attributes;
  // Generators fill in the file's path where the author gave no description.
  const given = alt === src ? '' : alt.trim();
  const text = given || captionOf(image, builder) || (PICTURE_FILE_NAME.test(title) ? '' : title);
  return text.replace(/\s+/g, ' ').trim();
}

/** The text of the kept caption that belongs to this picture alone. */
function captionOf(image: ElementNode, builder: Builder): string {
  for (const box of upFrom(image, MAX_LEVELS).slice(1)) {
    if (box.end - box.index > MAX_FIGURE_ELEMENTS) break;
    const parts = builder.snapshot.elements.slice(box.index, box.end);
    if (parts.some((part) => part !== image && /^(?:img|table|pre|video)$/.test(part.tag))) break;
    const caption = box.children.filter(isElement).find(isCaption);
    if (!caption) continue;
    const isWhole = parts.every((part) => !part.formula && !builder.keptContent.omitted.has(part));
    const text = isWhole && builder.shows(caption) ? textOf(caption) : '';
    return text.length <= MAX_CAPTION_LENGTH ? text : '';
  }
  return '';
}

function isCaption({ tag, attributes, textLength }: ElementNode): boolean {
  return textLength > 0 && (tag === 'figcaption' || PICTURE_CAPTION_NAME.test(attributes.class ?? ''));
}
