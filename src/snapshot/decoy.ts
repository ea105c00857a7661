import { fontAt } from './font.ts';
import type { Level } from './level.ts';
import { pixels } from './style.ts';

const SMALLEST_LEGIBLE_PX = 4;
const CLEAR = /^(?:|rgba\(.*, 0\))$/;
const PAPER = 'rgb(255, 255, 255)';
/** For each of red, green and blue. */
const LEAST_CONTRAST = 12;
const MOST_LEVELS_UP = 50;

/**
 * Whether an inline element's text is there for copiers alone: too small to read, or small print in the colour of
 * what is behind it. A spoiler has the size of its sentence, and stays.
 */
export function isDecoy(level: Level): boolean {
  if (level.edge !== 'none') return false;
  const size = level.inPre ? pixels(level.style.fontSize) : fontAt(level).size || pixels(level.style.fontSize);
  if (size < SMALLEST_LEGIBLE_PX) return true;
  // A font is known once its element has shown some text.
  if (!level.parent?.font || !(size < (level.parent.font.size || Number.POSITIVE_INFINITY))) return false;
  const { color = '' } = level.style;
  return (
    color !== '' && color !== level.parent.style.color && (CLEAR.test(color) || areAlike(color, backdropOf(level)))
  );
}

/** Empty where a picture is behind the text. */
function backdropOf(level: Level): string {
  let at: Level | undefined = level;
  for (let steps = 0; at && steps < MOST_LEVELS_UP; at = at.parent, steps++) {
    const { backgroundImage, backgroundColor = '' } = at.style;
    if (backgroundImage && backgroundImage !== 'none') return '';
    if (!CLEAR.test(backgroundColor)) return backgroundColor;
  }
  return at ? '' : PAPER;
}

function areAlike(one: string, other: string): boolean {
  const [ink, ground] = [one, other].map((color) => /^rgba?\((\d+), (\d+), (\d+)/.exec(color)?.slice(1).map(Number));
  return Boolean(ink && ground?.every((value, channel) => Math.abs(value - (ink[channel] as number)) < LEAST_CONTRAST));
}
