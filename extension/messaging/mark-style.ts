import { COLORS, type Color } from '../../src/marks/types.ts';
import { highlightRule } from './highlight-style.ts';

/** None of these colours is near the green of the body's shading. */
export const MARK_RGB: Record<Color, string> = {
  yellow: '255 208 0',
  pink: '255 105 165',
  blue: '70 160 255',
  purple: '175 115 255',
};

/** The marks' CSS highlights, from the lowest to the topmost. */
export const LAYERS = [...COLORS, 'commented', 'current'] as const;
export type Layer = (typeof LAYERS)[number];

export function layerName(layer: Layer): string {
  return `pith-mark-${layer}`;
}

export const MARK_CSS = [
  ...COLORS.map((color) => highlightRule(layerName(color), `background-color: rgb(${MARK_RGB[color]} / 0.4)`)),
  highlightRule(layerName('commented'), 'text-decoration: underline dotted 2px'),
  highlightRule(layerName('current'), 'text-decoration: underline solid 2px'),
].join('\n');
