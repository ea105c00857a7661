// Styles can part two words that the markup joins, and can hide a word in the middle of a sentence.

import { CJK } from '../lexicon/characters.ts';
import { unicodePattern } from '../lexicon/pattern.ts';
import { TRANSPARENT } from './color.ts';
import type { OpenElement } from './open-element.ts';
import { pixels, type Style, type StyleReader } from './style.ts';

const TEXT_NODE = 3;
const ELEMENT_NODE = 1;
const DECOY_TAG = /^(?:span|font|i|b|u|s|em|strong|small)$/;
/** These tags have room around them for looks, also in the middle of a word. */
const PADDED_TAG = /^(?:code|kbd|samp|tt|mark|sub|sup|ruby|rb|rt|ins|del)$/;
const MIN_GAP_PX = 3;
const MAX_NESTING = 8;
const WORD_END = /[^\s([{“‘（「/-]$/;
const WORD_START = /^[\p{L}\p{N}\p{Sc}]/u;
/** A single letter is an initial, or one of a word that is animated letter by letter. */
const ONE_LETTER = unicodePattern`^\s*[“"‘']?[\p{Lu}\p{Ll}]$`;
const UNSPACED_PAIR = new RegExp(`^[${CJK}\u3000-\u303f\uff00-\uffef]{2}$`);

/** Some text, with the element that it is in. */
export interface PlacedText {
  text: string;
  within: OpenElement;
}

/** Returns the nearest sibling that is an element or has text. */
function neighbourOf(node: Node, side: 'previousSibling' | 'nextSibling'): Node | null {
  let near = node[side];
  while (near && near.nodeType !== ELEMENT_NODE && !(near.nodeType === TEXT_NODE && near.nodeValue?.trim()))
    near = near[side];
  return near;
}

function neighboursOf(node: Node): Node[] {
  return [neighbourOf(node, 'previousSibling'), neighbourOf(node, 'nextSibling')].filter((near) => near !== null);
}

export function isBesideText(element: Element): boolean {
  return neighboursOf(element).some(({ nodeType }) => nodeType === TEXT_NODE);
}

/** Whether an inline element is a transparent word among visible ones, which sites plant to spoil copies. */
export function isDecoy(element: Element, tag: string, style: Style, styleOf: StyleReader): boolean {
  if (!DECOY_TAG.test(tag) || !isTransparent(style) || isAnimated(style)) return false;
  const { parentElement: parent } = element;
  // A colour that is inherited may show the gradient of an ancestor.
  if (!parent || (style.opacity !== '0' && styleOf(parent).color === style.color)) return false;
  const neighbours = neighboursOf(element);
  const isVisible = (near: Node): boolean => near.nodeType !== TEXT_NODE && !isTransparent(styleOf(near as Element));
  // Words that fade in one after the other have transparent neighbours.
  return isBesideText(element) || (neighbours.length > 0 && neighbours.every(isVisible));
}

/** Text in a transparent colour still shows through a gradient, a shadow or an outline, and a spoiler has a bar. */
function isTransparent(style: Style): boolean {
  if (style.opacity === '0') return true;
  const { color } = style;
  if (!color || !TRANSPARENT.test(color) || !TRANSPARENT.test(style.backgroundColor ?? '')) return false;
  return isNone(style.backgroundImage) && isNone(style.textShadow) && !pixels(style.webkitTextStrokeWidth);
}

function isAnimated({ transitionProperty = '', transitionDuration = '', animationName, transform }: Style): boolean {
  const fades = /[1-9]/.test(transitionDuration) && /^$|all|opacity|(?<!-)color/.test(transitionProperty);
  return fades || !isNone(animationName) || !isNone(transform);
}

function isNone(value: string | undefined): boolean {
  return !value || value === 'none';
}

/** Whether styles set two texts of one line apart although no white space lies between them. */
export function areSetApart(before: PlacedText, after: PlacedText): boolean {
  if (before.within === after.within || !WORD_START.test(after.text) || !WORD_END.test(before.text.slice(-1)))
    return false;
  const [closed, opened] = [inlineAncestorsOf(before.within), inlineAncestorsOf(after.within)];
  if ([...closed, ...opened].some(({ node }) => PADDED_TAG.test(node.tag))) return false;
  while (closed.length > 0 && closed.at(-1) === opened.at(-1)) {
    closed.pop();
    opened.pop();
  }
  const areBoxes = closed.length > 0 && opened.length > 0;
  const isUnspaced = UNSPACED_PAIR.test(before.text.slice(-1) + after.text.charAt(0));
  // Chinese sentences often give their links and emphasis a margin, and a highlight has padding in any language.
  if (isUnspaced && !areBoxes) return false;
  const isGap = (length: string | undefined): boolean => pixels(length) >= MIN_GAP_PX;
  const hasGap =
    closed.some(({ style }) => isGap(style.marginRight) || (areBoxes && isGap(style.paddingRight))) ||
    opened.some(({ style }) => isGap(style.marginLeft) || (areBoxes && isGap(style.paddingLeft))) ||
    (areBoxes && !isUnspaced && closed.at(-1)?.layout === 'inline-box' && before.text.length > 1);
  return hasGap && !ONE_LETTER().test(before.text);
}

function inlineAncestorsOf(start: OpenElement): OpenElement[] {
  const chain: OpenElement[] = [];
  for (let at: OpenElement | undefined = start; at?.edge === 'none' && chain.length < MAX_NESTING; at = at.parent)
    chain.push(at);
  return chain;
}
