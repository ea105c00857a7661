import { STYLE_PROPERTIES, type Style } from '../../snapshot/style.ts';
import { computedValue, longhandsOf } from './values.ts';

export type Variable = `--${string}`;

export interface Declaration {
  property: keyof Style | Variable;
  value: string;
  important: boolean;
}

const PROPERTIES = new Map(STYLE_PROPERTIES.map((property) => [cssName(property), property]));
const VALID_DISPLAY = /^$|^(none|block|inline|flex|grid|contents|table|list-item|flow|ruby|math|-webkit-)/;
const IMPORTANT = /!\s*important\s*$/i;
/** A variable is read only if it can hold an image or a list marker. */
const URL_OR_STRING = /^(?:url\(|["'])/i;

/** Parses `name: value`, and returns only the properties that the engine reads. */
export function readDeclaration(source: string): Declaration[] {
  const colon = source.indexOf(':');
  if (colon < 0) return [];
  const name = source.slice(0, colon).trim();
  const important = IMPORTANT.test(source);
  const written = source.slice(colon + 1, important ? source.lastIndexOf('!') : undefined).trim();
  if (name.startsWith('--'))
    return URL_OR_STRING.test(written) ? [{ property: name as Variable, value: written, important }] : [];
  return longhandsOf(name.toLowerCase(), written).flatMap(([longhand, part]) => {
    const property = PROPERTIES.get(longhand);
    if (!property) return [];
    const value = computedValue(property, part);
    return property === 'display' && !VALID_DISPLAY.test(value) ? [] : [{ property, value, important }];
  });
}

function cssName(property: keyof Style): string {
  return property === 'cssFloat' ? 'float' : property.replace(/[A-Z]/g, '-$&').toLowerCase();
}
