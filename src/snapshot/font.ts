import { MONOSPACE_FONT } from '../lexicon/code.ts';
import { type OpenElement, whiteSpaceAt } from './open-element.ts';
import { pixels, type Style } from './style.ts';
import type { Font } from './types.ts';

/** Tags that give their text no meaning, so that only its style can. Custom elements are among them. */
const NEUTRAL_TAG = /^(?:span|font|div|p|section)$|-/;
/** A style that starts more ancestors up than this belongs to a whole box, and is not emphasis. */
const MAX_ANCESTORS = 3;
const PLAIN: Font = { size: 0, bold: false, italic: false, monospace: false };

/** Returns the font of an element's own text. Computed styles are slow, so only those that can matter are read. */
export function fontAt(current: OpenElement): Font {
  if (current.inPre) return PLAIN;
  const isInline = current.edge === 'none' && NEUTRAL_TAG.test(current.node.tag);
  current.font ??= {
    size: pixels(current.style.fontSize) || 0,
    bold: !current.inHeading && isSetByStyle(current, isBold),
    italic: isInline && isSetByStyle(current, isItalic),
    monospace: isInline && isSetByStyle(current, isMonospace),
    fixedWidth: whiteSpaceAt(current) === 'keep' && isMonospace(current.style),
  };
  return current.font;
}

function isBold({ fontWeight = '' }: Style): boolean {
  return fontWeight.startsWith('bold') || Number(fontWeight) >= 600;
}

function isItalic({ fontStyle }: Style): boolean {
  return fontStyle === 'italic';
}

function isMonospace({ fontFamily = '' }: Style): boolean {
  return MONOSPACE_FONT.test(fontFamily);
}

/** Whether the style starts at a nearby neutral element. A tag such as `b` gives its format without this. */
function isSetByStyle(current: OpenElement, has: (style: Style) => boolean): boolean {
  if (!has(current.style)) return false;
  for (let at = current, steps = 0; at.parent && steps <= MAX_ANCESTORS; at = at.parent, steps++) {
    if (!NEUTRAL_TAG.test(at.node.tag)) return false;
    if (!has(at.parent.style)) return true;
  }
  return false;
}
