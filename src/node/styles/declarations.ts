import type { Style } from '../../snapshot/style.ts';
import { computedValue, longhandsOf } from './values.ts';

export type Variable = `--${string}`;

export interface Declaration {
  property: keyof Style | Variable;
  value: string;
  important: boolean;
}

const CSS_NAMES: Record<keyof Style, string> = {
  display: 'display',
  visibility: 'visibility',
  whiteSpace: 'white-space',
  flexDirection: 'flex-direction',
  position: 'position',
  cssFloat: 'float',
  clip: 'clip',
  clipPath: 'clip-path',
  opacity: 'opacity',
  overflow: 'overflow',
  width: 'width',
  height: 'height',
  left: 'left',
  top: 'top',
  right: 'right',
  bottom: 'bottom',
  marginLeft: 'margin-left',
  paddingLeft: 'padding-left',
  fontSize: 'font-size',
  fontWeight: 'font-weight',
  fontStyle: 'font-style',
  fontFamily: 'font-family',
  color: 'color',
  backgroundColor: 'background-color',
  backgroundImage: 'background-image',
  listStyleType: 'list-style-type',
  content: 'content',
  userSelect: 'user-select',
};
const PROPERTIES = new Map(Object.entries(CSS_NAMES).map(([property, name]) => [name, property as keyof Style]));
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
