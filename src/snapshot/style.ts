import { BLOCK_TAGS } from './tags.ts';
import type { Attributes, ElementNode, WhiteSpace } from './types.ts';

/** The engine reads only these computed properties. */
export const STYLE_PROPERTIES = [
  'display',
  'visibility',
  'whiteSpace',
  'flexDirection',
  'position',
  'cssFloat',
  'clip',
  'clipPath',
  'opacity',
  'overflow',
  'width',
  'height',
  'left',
  'top',
  'right',
  'bottom',
  'marginLeft',
  'marginRight',
  'paddingLeft',
  'paddingRight',
  'fontSize',
  'fontWeight',
  'fontStyle',
  'fontFamily',
  'color',
  'backgroundColor',
  'backgroundImage',
  'backgroundRepeat',
  'backgroundSize',
  'filter',
  'textShadow',
  'webkitTextStrokeWidth',
  'transform',
  'transitionProperty',
  'transitionDuration',
  'animationName',
  'listStyleType',
  'content',
  'userSelect',
] as const;
/** An empty value means "not set": the default, or inherited. */
export type Style = Partial<Pick<CSSStyleDeclaration, (typeof STYLE_PROPERTIES)[number]>>;

export type StyleReader = (element: Element, pseudo?: '::before') => Style;

const FAR_OFF_SCREEN_PX = -5000;
const CLIPPED_TO_NOTHING = /^rect\(([01](px)?[, ]*){4}\)|^inset\((50|100)%\)/;

/** Whether the element and its descendants are hidden by other means than `display: none`. */
export function isHidden(style: Style, display: string, position: string, attributes: Attributes): boolean {
  if (!display && attributes.hidden !== undefined) return attributes.hidden !== 'until-found';
  // Transparent or collapsed content in the normal flow is usually waiting for a scroll or a click, so it stays.
  return (position === 'absolute' || position === 'fixed') && isOutOfSight(style);
}

function isOutOfSight(style: Style): boolean {
  if (style.opacity === '0') return true;
  if (CLIPPED_TO_NOTHING.test(style.clip ?? '') || CLIPPED_TO_NOTHING.test(style.clipPath ?? '')) return true;
  if (pixels(style.left) < FAR_OFF_SCREEN_PX) return true;
  // An editor scrolls by moving a tall box far up, and the box still reaches into view.
  if (pixels(style.top) < FAR_OFF_SCREEN_PX && !(pixels(style.top) + pixels(style.height) > 0)) return true;
  return style.overflow === 'hidden' && pixels(style.width) <= 1 && pixels(style.height) <= 1;
}

export function pixels(length: string | undefined): number {
  return Number.parseFloat(length ?? '');
}

export function layerOf(style: Style, position: string): ElementNode['layer'] {
  if (position !== 'fixed') return undefined;
  return [style.top, style.right, style.bottom, style.left].every((gap) => pixels(gap) <= 0) ? 'covering' : 'floating';
}

export function startsLine(tag: string, style: Style, display: string): boolean {
  if (BLOCK_TAGS.has(tag)) return !(display === 'inline' && tag === 'div');
  if (!display || tag === 'br' || /^(inline|contents|ruby|math)/.test(display)) return false;
  // A floated initial letter or image leaves its sentence whole.
  return (style.cssFloat || 'none') === 'none';
}

/** A `row` sets its children side by side. An `inline-box` lies within a line, as a link with an icon often does. */
export type Layout = 'row' | 'inline-box' | 'flow';

export function layoutOf(style: Style, display: string): Layout {
  if (display.startsWith('inline-')) return 'inline-box';
  return display === 'flex' && !style.flexDirection?.startsWith('column') ? 'row' : 'flow';
}

export function whiteSpaceOf(style: Style): WhiteSpace | undefined {
  const value = style.whiteSpace;
  if (!value) return undefined;
  if (value === 'pre-line' || value.startsWith('preserve-breaks')) return 'lines';
  return value.startsWith('pre') || value.startsWith('break-spaces') ? 'keep' : 'collapse';
}
