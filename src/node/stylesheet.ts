import type { Block, StyleSheet } from 'css-tree';
import parse from 'css-tree/parser';
import type { Style } from '../snapshot/style.ts';
import { matchesMedia } from './media.ts';
import { computedValue, longhandsOf } from './values.ts';

export interface Declaration {
  property: keyof Style;
  value: string;
  important: boolean;
}

export interface StyleRule {
  selectors: string;
  declarations: Declaration[];
  /** Rules in a cascade layer give way to those outside. */
  layered: boolean;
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
const COMMENT = /\/\*.*?\*\//gs;
const INLINE_DECLARATION = /(?:^|;)\s*([\w-]+)\s*:([^;!]*)(!\s*important)?/gi;
const SHALLOW = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };

/** The rules that apply on a desktop screen and set a property that the engine reads. */
export function readStylesheet(css: string): StyleRule[] {
  return rulesIn(parse(css, SHALLOW) as StyleSheet, '', false);
}

export function readInlineStyle(css: string): Declaration[] {
  // Not by the parser, which at every call clears a buffer the size of the largest stylesheet.
  return [...css.replace(COMMENT, '').matchAll(INLINE_DECLARATION)].flatMap(([, name = '', value = '', important]) =>
    toDeclaration(name, value, Boolean(important)),
  );
}

function rulesIn(block: StyleSheet | Block, selectors: string, layered: boolean): StyleRule[] {
  const nodes = block.children.toArray();
  const declarations = nodes.flatMap((node) =>
    selectors && node.type === 'Declaration' && node.value.type === 'Raw'
      ? toDeclaration(node.property, node.value.value, Boolean(node.important))
      : [],
  );
  const nested = nodes.flatMap((node) => {
    if ((node.type !== 'Rule' && node.type !== 'Atrule') || !node.block) return [];
    const prelude = node.prelude?.type === 'Raw' ? node.prelude.value : '';
    if (node.type === 'Rule') {
      return rulesIn(node.block, selectors ? prelude.replaceAll('&', `:is(${selectors})`) : prelude, layered);
    }
    const name = node.name.toLowerCase();
    const applies =
      name === 'layer' ||
      (name === 'media' && matchesMedia(prelude)) ||
      (name === 'supports' && !/^not\b/.test(prelude));
    return applies ? rulesIn(node.block, selectors, layered || name === 'layer') : [];
  });
  return declarations.length > 0 ? [{ selectors, declarations, layered }, ...nested] : nested;
}

function toDeclaration(name: string, source: string, important: boolean): Declaration[] {
  return longhandsOf(name.toLowerCase(), source.replace(COMMENT, '').trim()).flatMap(([longhand, written]) => {
    const property = PROPERTIES.get(longhand);
    if (!property) return [];
    const value = computedValue(property, written);
    return property === 'display' && !VALID_DISPLAY.test(value) ? [] : [{ property, value, important }];
  });
}
