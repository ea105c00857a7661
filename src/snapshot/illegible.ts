import { channelsOf, TRANSPARENT } from './color.ts';
import { fontAt } from './font.ts';
import type { OpenElement } from './open-element.ts';
import { pixels } from './style.ts';

const MIN_LEGIBLE_PX = 4;
const DEFAULT_BACKGROUND = 'rgb(255, 255, 255)';
/** Two colours look the same if red, green and blue (0 to 255) each differ by less than this. */
const MIN_CONTRAST = 12;
const MAX_ANCESTORS = 50;

/**
 * Whether an inline element's text is too small to read, or is small print in its background's colour. Sites plant such
 * text to spoil copies. A spoiler has the size of its sentence, so it stays.
 */
export function isIllegible(current: OpenElement): boolean {
  if (current.edge !== 'none') return false;
  const size = fontAt(current).size || pixels(current.style.fontSize);
  if (size < MIN_LEGIBLE_PX) return true;
  // The parent's font is known only once the parent has shown some text.
  if (!current.parent?.font || !(size < (current.parent.font.size || Number.POSITIVE_INFINITY))) return false;
  const { color = '' } = current.style;
  return (
    color !== '' &&
    color !== current.parent.style.color &&
    (TRANSPARENT.test(color) || areSimilarColors(color, backgroundColorOf(current)))
  );
}

/** Returns an empty string if the colour is unknown, as when a picture is behind the text. */
function backgroundColorOf(current: OpenElement): string {
  let at: OpenElement | undefined = current;
  for (let steps = 0; at && steps < MAX_ANCESTORS; at = at.parent, steps++) {
    const { backgroundImage, backgroundColor = '' } = at.style;
    if (backgroundImage && backgroundImage !== 'none') return '';
    if (!TRANSPARENT.test(backgroundColor)) return backgroundColor;
  }
  return at ? '' : DEFAULT_BACKGROUND;
}

function areSimilarColors(one: string, other: string): boolean {
  const [first, second] = [one, other].map(channelsOf);
  return Boolean(
    first && second?.every((value, channel) => Math.abs(value - (first[channel] as number)) < MIN_CONTRAST),
  );
}
