// These functions put CSS values in the form that a browser computes, as far as the engine reads them.
import { string } from 'css-tree/utils';
import type { Style } from '../../snapshot/style.ts';
import { toPixels } from './media.ts';

const LENGTH = /^(?:width|height|left|top|right|bottom|(?:margin|padding)(?:Left|Right)|fontSize)$/;
const NOT_SET = /^(inherit|unset|revert)|var\(/;
const PIXELS_PER_POINT = 4 / 3;
const NAMED_COLORS: Record<string, string> = { white: '#fff', black: '#000', transparent: 'rgba(0, 0, 0, 0)' };
const SIDES = ['top', 'right', 'bottom', 'left'];
const URL_VALUE = /url\([^)]*\)/i;

/** Expands a shorthand into the longhands that the engine reads. Any other declaration is returned as it is. */
export function longhandsOf(name: string, value: string): [name: string, value: string][] {
  const side = (index: number): string => {
    const [top = '', right = top, bottom = top, left = right] = value.split(/\s+/);
    return [top, right, bottom, left][index] ?? '';
  };
  switch (name) {
    case 'inset':
      return SIDES.map((longhand, index) => [longhand, side(index)]);
    case 'margin':
    case 'padding':
      return [
        [`${name}-left`, side(3)],
        [`${name}-right`, side(1)],
      ];
    case 'transition':
      return [['transition-duration', value]];
    case 'animation':
      return [['animation-name', value]];
    case '-webkit-text-stroke':
      return [['webkit-text-stroke-width', value]];
    case 'font':
      return [['font-size', /[\d.]+(?:px|r?em|pt)\b/.exec(value)?.[0] ?? '']];
    case 'list-style':
      return [['list-style-type', value.replace(/url\([^)]*\)|inside|outside/gi, '').trim()]];
    case 'background': {
      const image = URL_VALUE.exec(value)?.[0];
      return [
        ['background-image', image ?? (value.includes('gradient(') ? value : 'none')],
        ['background-repeat', value.includes('no-repeat') ? 'no-repeat' : ''],
        ['background-size', /\b(?:cover|contain)\b/.exec(value)?.[0] ?? ''],
        ['background-color', image ? '' : value],
      ];
    }
    default:
      return [[name, value]];
  }
}

/** Returns '' for a value that depends on layout, inheritance or a variable. */
export function computedValue(property: keyof Style, written: string): string {
  if (property === 'content') return written.replace(/"[^"]*"|'[^']*'/g, (quoted) => `"${string.decode(quoted)}"`);
  if (property === 'backgroundImage') return written;
  const value = written.toLowerCase();
  if (NOT_SET.test(value)) return '';
  if (property === 'color' || property === 'backgroundColor') return toRgb(NAMED_COLORS[value] ?? value);
  if (!LENGTH.test(property)) return value;
  const length = value.endsWith('pt') ? Number.parseFloat(value) * PIXELS_PER_POINT : toPixels(value);
  return Number.isNaN(length) ? '' : `${length}px`;
}

function toRgb(color: string): string {
  const hex = /^#([\da-f]{3}|[\da-f]{6})$/.exec(color)?.[1];
  if (!hex) return color.replace(/, */g, ', ');
  const pairs = hex.length === 3 ? [...hex].map((digit) => digit + digit) : (hex.match(/../g) ?? []);
  return `rgb(${pairs.map((pair) => Number.parseInt(pair, 16)).join(', ')})`;
}
