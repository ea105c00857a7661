import { safeElement } from '../shared/dom-clobbering.ts';
import type { StyleReader } from './style.ts';

export const TRANSPARENT = /^(?:|rgba\(.*, 0\))$/;
/** Browsers paint a page that asks for a dark scheme in about this colour. */
const DARK_PAGE = 'rgb(18, 18, 18)';
const MAX_ANCESTORS = 50;

/** Returns red, green and blue, from 0 to 255. */
export function channelsOf(color: string): number[] | undefined {
  return /^rgba?\((\d+), (\d+), (\d+)/.exec(color)?.slice(1).map(Number);
}

/** Returns undefined for a colour that is unknown or lets the background through. */
export function isDark(color: string): boolean | undefined {
  const lightness = /^ok(?:lch|lab)\(([\d.]+)[^/]*$/.exec(color)?.[1];
  if (lightness) return Number(lightness) < 0.6;
  const [red, green = 0, blue = 0] = (color.startsWith('rgb(') && channelsOf(color)) || [];
  return red === undefined ? undefined : 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** Returns the colour behind a drawing if it is dark. The drawing's light lines need it in a light note. */
export function darkBackgroundOf(drawing: Element, styleOf: StyleReader): string | undefined {
  let at: Element | null = drawing;
  for (let steps = 0; at && steps < MAX_ANCESTORS; steps++) {
    const { backgroundColor = '', filter } = styleOf(at);
    // Some dark themes invert drawings that were made for white.
    if (filter?.includes('invert')) return undefined;
    const isDarkHere = isDark(backgroundColor);
    if (isDarkHere !== undefined) return isDarkHere ? backgroundColor : undefined;
    const element = safeElement(at);
    at = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host ?? null;
  }
  // With no colour behind it, light text tells of a dark scheme, gradient or picture.
  const { color = '' } = styleOf(drawing.parentElement ?? drawing);
  return isDark(color) === false ? DARK_PAGE : undefined;
}
