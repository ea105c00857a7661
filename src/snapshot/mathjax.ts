import { MAX_MATH_DEPTH, type MathNode, TOKEN } from '../math/mathml.ts';

const NODE_NAME =
  /^(?:math|texatom|m(?:[inos]|text|row|style|frac|sqrt|root|su[bp]|subsup|under|over|underover|table|t[rd]|enclose|phantom|padded))$/;
/** The top pieces of tall brackets, which are drawn in parts, and the brackets that they stand for. */
const TOP_PIECES = '⎛⎞⎡⎤⎧⎫∣';
const BRACE_PIECE = /[\ue150-\ue154]|E15[0-4]/;
const BRACKETS = '()[]{}|';

/**
 * Recovers the MathML from a formula that MathJax 3 drew, in SVG or in HTML, with neither TeX nor MathML beside it,
 * as static site generators do. The drawing names each node and each glyph.
 */
export function readRenderedMath(container: Element): MathNode | undefined {
  return nodesIn(container, 0)[0];
}

function nodesIn(parent: Element, depth: number, nodes: MathNode[] = []): MathNode[] {
  for (let child = parent.firstElementChild; child && depth < MAX_MATH_DEPTH; child = child.nextElementSibling) {
    const svgName = child.getAttribute('data-mml-node');
    const name = (svgName ?? child.localName.replace('mjx-', '')).toLowerCase();
    // The HTML form builds the lower half of an under-and-over pair from a box named like a node.
    const isInnerBox = name === 'munder' && parent.parentElement?.localName === 'mjx-munderover';
    if (!NODE_NAME.test(name) || isInnerBox) {
      if (name !== 'surd') nodesIn(child, depth + 1, nodes);
    } else if (TOKEN.test(name)) {
      nodes.push({ name, attributes: {}, text: glyphsIn(child), children: [] });
    } else {
      const children = inSourceOrder(name, nodesIn(child, depth + 1), svgName !== null);
      const attributes = name === 'mfrac' && !hasFractionLine(child) ? { linethickness: '0' } : {};
      nodes.push({ name, attributes, text: undefined, children });
    }
  }
  return nodes;
}

/** A binomial is drawn as a fraction with no line. */
function hasFractionLine(fraction: Element): boolean {
  for (let child = fraction.firstElementChild; child; child = child.nextElementSibling) {
    if (child.localName === 'rect' || (child.localName === 'mjx-frac' && child.getAttribute('atop') === null))
      return true;
  }
  return false;
}

function inSourceOrder(name: string, drawn: MathNode[], isSvg: boolean): MathNode[] {
  const pick = (...indexes: number[]): MathNode[] => indexes.flatMap((index) => drawn[index] ?? []);
  if (name === 'msubsup') return pick(0, 2, 1);
  // In SVG the radical is drawn last, as an operator.
  if (isSvg) return name === 'msqrt' || name === 'mroot' ? drawn.slice(0, -1) : drawn;
  if (name === 'mroot' || name === 'mover') return pick(1, 0);
  return name === 'munderover' ? pick(1, 2, 0) : drawn;
}

function glyphsIn(token: Element): string {
  const glyphs = Array.from(token.querySelectorAll('*'), (part) => {
    if (part.localName === 'text' || part.localName === 'mjx-utext') return part.textContent ?? '';
    const hex = part.getAttribute('data-c') ?? /\bmjx-c([0-9A-F]+)/.exec(part.getAttribute('class') ?? '')?.[1];
    const code = Number.parseInt(hex ?? '', 16);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '';
  }).join('');
  if (BRACE_PIECE.test(glyphs)) return '⏟';
  const bracket = glyphs.length > 1 ? BRACKETS[TOP_PIECES.indexOf(glyphs.charAt(0))] : undefined;
  return bracket ?? glyphs;
}
