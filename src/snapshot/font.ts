import { MONOSPACE_FONT } from '../lexicon/code.ts';
import type { Level } from './level.ts';
import { pixels, type Style } from './style.ts';
import type { Font } from './types.ts';

/** Tags that say nothing of their text, so that its looks are all that tells. A custom element is one too. */
const NEUTRAL_TAG = /^(?:span|font|div|p|section)$|-/;
/** Bold that is set further up than this is the style of a whole box, and no emphasis. */
const MOST_LEVELS_UP = 3;
const PLAIN: Font = { size: 0, bold: false, italic: false, monospace: false };

/** How the text directly in an element is set. Each property is paid for, so only those that can matter are read. */
export function fontAt(level: Level): Font {
  if (level.inPre) return PLAIN;
  const isInline = level.edge === 'none' && NEUTRAL_TAG.test(level.node.tag);
  level.font ??= {
    size: pixels(level.style.fontSize) || 0,
    bold: !level.inHeading && isSetByStyle(level, isBold),
    italic: isInline && isSetByStyle(level, isItalic),
    monospace: isInline && isSetByStyle(level, isMonospace),
  };
  return level.font;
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

/** Whether the trait starts at a neutral element close by. Where a tag starts it, the tag tells more. */
function isSetByStyle(level: Level, has: (style: Style) => boolean): boolean {
  if (!has(level.style)) return false;
  for (let at = level, steps = 0; at.parent && steps <= MOST_LEVELS_UP; at = at.parent, steps++) {
    if (!NEUTRAL_TAG.test(at.node.tag)) return false;
    if (!has(at.parent.style)) return true;
  }
  return false;
}
