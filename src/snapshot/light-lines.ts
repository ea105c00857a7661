// A transparent picture with light lines needs its dark page behind it, or a light note shows nothing.
import { PLACEHOLDER_FILE } from '../lexicon/pictures.ts';
import { addressOfCopy, MIN_SIZE_PX, sampleOf } from './canvas.ts';
import { darkBackgroundOf, isDark } from './color.ts';
import type { Style, StyleReader } from './style.ts';
import type { MutableAttributes } from './types.ts';

const OPAQUE_FILE = /\.jpe?g(?:$|[?#])|^data:image\/jpeg/i;
/** At least these shares of the picture are transparent, and of its drawn pixels light. */
const MIN_CLEAR_SHARE = 0.3;
const MIN_LIGHT_SHARE = 0.4;
/** Both limits are channel values, from 0 to 255. */
const MAX_CLEAR_ALPHA = 8;
const MIN_LIGHT_LEVEL = 190;

/** Gives such a picture a `drawnSrc` with the page's background. Any other picture keeps its own address. */
export function backLightLines(
  element: Element,
  attributes: MutableAttributes,
  style: Style,
  styleOf: StyleReader,
): void {
  const image = element as HTMLImageElement;
  const { naturalWidth = 0, naturalHeight = 0 } = image;
  // The inherited colour of text rules out a light page with one look at the style.
  if (naturalWidth < MIN_SIZE_PX.width || naturalHeight < MIN_SIZE_PX.height || isDark(style.color ?? '')) return;
  const { src, 'data-src': lazy = attributes['data-original'] ?? src } = attributes;
  if (lazy !== src || OPAQUE_FILE.test(image.currentSrc) || PLACEHOLDER_FILE.test(image.currentSrc)) return;
  const background = darkBackgroundOf(image, styleOf);
  if (!background || !hasLightLines(sampleOf(image))) return;
  // An SVG file may declare a smaller size than the page shows.
  const scale = Math.max(1, image.width / naturalWidth);
  const get = addressOfCopy(image, naturalWidth * scale, naturalHeight * scale, background);
  Object.defineProperty(attributes, 'drawnSrc', { get });
}

function hasLightLines(channels: Uint8ClampedArray): boolean {
  let drawn = 0;
  let light = 0;
  for (let at = 0; at < channels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = channels.subarray(at, at + 4);
    if (alpha <= MAX_CLEAR_ALPHA) continue;
    drawn++;
    if (Math.min(red, green, blue) >= MIN_LIGHT_LEVEL) light++;
  }
  return light > drawn * MIN_LIGHT_SHARE && drawn <= (channels.length / 4) * (1 - MIN_CLEAR_SHARE);
}
