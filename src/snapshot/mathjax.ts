import { MAX_MATH_DEPTH, type MathNode, mathNode, TOKEN, toTex } from '../math/mathml.ts';
import { unclobbered } from '../shared/dom-clobbering.ts';
import type { Formula } from './types.ts';

const NODE_NAME =
  /^(?:math|texatom|m(?:[inos]|text|row|style|frac|sqrt|root|su[bp]|subsup|under|over|underover|table|t[rd]|labeledtr|space|enclose|phantom|padded))$/;
/** The top pieces of tall brackets, which are drawn in parts, and the brackets that they stand for. */
const TOP_PIECES = '⎛⎞⎡⎤⎧⎫∣';
const BRACE_PIECE = /[\ue150-\ue154]|E15[0-4]/;
const BRACKETS = '()[]{}|';

interface MathJaxWindow {
  MathJax?: { startup?: { document?: { math?: Iterable<MathJaxItem> } } };
}
interface MathJaxItem {
  math?: unknown;
  display?: unknown;
  typesetRoot?: Element;
  inputJax?: { name?: string };
}

const sources = new WeakMap<Element, Formula | undefined>();

/**
 * Returns the TeX that MathJax remembers of a formula that it has yet to draw. A content script cannot see
 * the page's variables, so this serves only the library.
 */
export function rememberedFormula(container: Element): Formula | undefined {
  const document = unclobbered(container.ownerDocument);
  const items = (document.defaultView as MathJaxWindow | null | undefined)?.MathJax?.startup?.document?.math;
  if (typeof items?.[Symbol.iterator] !== 'function') return undefined;
  if (!sources.has(container)) {
    for (const each of document.querySelectorAll('mjx-container')) sources.set(each, undefined);
    for (const { math, display, typesetRoot, inputJax } of items)
      if (typesetRoot && typeof math === 'string' && inputJax?.name === 'TeX')
        sources.set(typesetRoot, { tex: math, display: display === true });
  }
  return sources.get(container);
}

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
    if (name === 'labels' || child.getAttribute('data-labels')) continue;
    if (!NODE_NAME.test(name) || isInnerBox) {
      if (name !== 'surd') nodesIn(child, depth + 1, nodes);
    } else if (TOKEN.test(name)) {
      nodes.push(mathNode(name, glyphsIn(child), isCalligraphic(child) ? { mathvariant: 'script' } : {}));
    } else if (name === 'mtable') {
      nodes.push(tableOf(child, depth + 1));
    } else if (name === 'mspace') {
      nodes.push(mathNode(name, [], { width: /width: ?([\d.]+)em/.exec(child.getAttribute('style') ?? '')?.[1] }));
    } else {
      const children = inSourceOrder(name, nodesIn(child, depth + 1), svgName !== null);
      const attributes = name === 'mfrac' && !hasFractionLine(child) ? { linethickness: '0' } : {};
      nodes.push(mathNode(name, children, attributes));
    }
  }
  return nodes;
}

/** The numbers of equations are drawn apart from their rows. */
function tableOf(table: Element, depth: number): MathNode {
  const rows = nodesIn(table, depth);
  const column = table.querySelector('mjx-labels,g[data-labels]');
  const labels = (column ? nodesIn(column, depth) : []).filter((label) => toTex(label));
  for (const { name, children } of rows)
    if (name === 'mlabeledtr') children.unshift(labels.shift() ?? mathNode('mtext', ''));
  // MathJax starts the second column of aligned equations with an empty identifier.
  const isAligned = rows.some(({ children }) => children[1]?.children[0]?.text === '');
  return mathNode('mtable', rows, isAligned ? { columnalign: 'right left' } : {});
}

/** Calligraphic letters are plain ones in a font of their own. */
function isCalligraphic({ firstElementChild: glyph }: Element): boolean {
  return /TEX-C\b/.test(`${glyph?.getAttribute('class')} ${glyph?.getAttribute('xlink:href')}`);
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
