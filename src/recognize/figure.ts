// Tells pictures from icons, ornaments and emoji. `image.ts` and `embed.ts` find the addresses of media.
import { EMOJI_NAME } from '../lexicon/pictures.ts';
import type { ElementNode } from '../snapshot/types.ts';
import { isContentFrame } from './embed.ts';

export const MAX_ICON_PX_SIZE = 64;
const MAX_ORNAMENT_PX_SIZE = 32;

export function isPicture(element: ElementNode): boolean {
  return element.tag === 'img' && !isIcon(element);
}

/** A sound and a frame of content count as videos. */
export function isFormulaOrVideo(element: ElementNode): boolean {
  const { formula, tag } = element;
  return formula !== undefined || tag === 'video' || tag === 'audio' || isContentFrame(element);
}

export function isIcon({ tag, attributes }: ElementNode): boolean {
  const isSmall = (size: string | undefined): boolean => Number(size) > 1 && Number(size) <= MAX_ICON_PX_SIZE;
  return tag === 'img' && isSmall(attributes.width) && isSmall(attributes.height ?? attributes.width);
}

/** In a heading, an image this narrow is a permalink or a decoration. */
export function isOrnament({ attributes }: ElementNode): boolean {
  return Number(attributes.width) <= MAX_ORNAMENT_PX_SIZE;
}

/** The characters that an image stands for, if it is an emoji drawn as a picture. */
export function emojiOf({ attributes: { alt = '', class: className = '' } }: ElementNode): string {
  return alt.length < 16 && alt > '\u2000' && EMOJI_NAME.test(className) ? alt : '';
}
