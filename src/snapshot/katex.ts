// KaTeX can leave out its MathML. Its HTML then still names each construct, and stacks the parts from the bottom up.
import { MAX_MATH_DEPTH, type MathNode, mathNode } from '../math/mathml.ts';

const FONTS = new Map(
  Object.entries({
    mathbf: 'bold',
    boldsymbol: 'bold-italic',
    mathbb: 'double-struck',
    mathcal: 'script',
    mathscr: 'script',
    mathfrak: 'fraktur',
    mathsf: 'sans-serif',
    mathtt: 'monospace',
    mathrm: 'normal',
  }),
);
/** A tall bracket is built of pieces, or is a path. These are its lowest piece, or the start of that path. */
const TALL_BRACKETS = new Map(
  Object.entries({
    '⎩': '{',
    '⎭': '}',
    '⎝': '(',
    '⎠': ')',
    '⎣': '[',
    '⎦': ']',
    M863: '(',
    'M76,': ')',
    M403: '[',
    M347: ']',
  }),
);
/** The private character that strikes through the next relation. */
const NEGATION = '\ue020';

/** Recovers the MathML from the HTML that KaTeX drew. */
export function readKatex(html: Element): MathNode {
  const row = mathNode('mrow', nodesIn(html, 0));
  const label = childrenOf(html).find((child) => namesOf(child).includes('tag'));
  // The numbers of several rows share one element.
  const numbers = label?.textContent?.replaceAll('\u200b', '').replaceAll(')(', ', ');
  if (!numbers) return row;
  return mathNode('mtable', [mathNode('mlabeledtr', [mathNode('mtext', numbers), row])]);
}

function nodesIn(parent: Element, depth: number, nodes: MathNode[] = []): MathNode[] {
  for (const child of depth < MAX_MATH_DEPTH ? childrenOf(parent) : []) {
    const names = namesOf(child);
    if (names.includes('tag') || child.getAttribute('style')?.includes('transparent')) continue;
    if (names.includes('msupsub')) nodes.push(withScripts(mathNode('mrow', nodes.splice(-1)), child, depth + 1));
    else if (names.includes('base')) nodesIn(child, depth + 1, nodes);
    else nodes.push(...nodesOf(child, names, depth + 1));
  }
  return nodes;
}

function nodesOf(element: Element, names: string[], depth: number): MathNode[] {
  const has = (name: string): boolean => names.includes(name);
  const rowOf = (part: Element | undefined): MathNode => {
    const nodes = part ? nodesIn(part, depth) : [];
    return nodes.length === 1 ? (nodes[0] as MathNode) : mathNode('mrow', nodes);
  };
  const layers = layersOf(element);
  const [low, middle] = layers;
  const top = layers.at(-1);
  const stacked = (name: string, ...children: MathNode[]): MathNode[] => [mathNode(name, children)];

  if (has('mfrac'))
    return [mathNode('mfrac', [rowOf(top), rowOf(low)], layers.length < 3 ? { linethickness: '0' } : {})];
  if (has('sqrt')) {
    const root = childrenOf(element).find((child) => namesOf(child).includes('root'));
    return root ? stacked('mroot', rowOf(low), rowOf(layersOf(root)[0])) : stacked('msqrt', rowOf(low));
  }
  if (has('mtable')) return [tableOf(element, rowOf)];
  if (has('mult')) {
    const piece = low?.textContent || element.querySelector('path')?.getAttribute('d')?.slice(0, 4);
    return [mathNode('mo', TALL_BRACKETS.get(piece ?? '') ?? '|')];
  }
  if (has('overline')) return stacked('mover', rowOf(low), mathNode('mo', '‾'));
  if (has('underline')) return stacked('munder', rowOf(top), mathNode('mo', '‾'));
  if (has('accent') && low) {
    // The accents that are drawn as paths are arrows, and the wide hat.
    const isArrow = top?.querySelector('[class*=overlay],[class*=hide-tail]');
    return stacked('mover', rowOf(low), mathNode('mo', top?.textContent || (isArrow ? '→' : '^')));
  }
  if ((has('op-limits') || has('munder') || has('mover')) && middle) {
    const parts = layers.map((layer) =>
      layer.querySelector('[class*=mtight]') || layer.textContent ? rowOf(layer) : mathNode('mo', '⏟'),
    );
    const isUnder = has('munder') || (has('op-limits') && isScript(low));
    if (parts.length > 2) return stacked('munderover', parts[1] as MathNode, ...parts.filter((_, at) => at !== 1));
    return stacked(isUnder ? 'munder' : 'mover', ...(isUnder ? parts.reverse() : parts));
  }
  if (has('text') || !element.firstElementChild || element.textContent === NEGATION) return tokensOf(element, names);
  const inner = nodesIn(element, depth);
  const isFenced = inner.length > 1 && element.firstElementChild.getAttribute('class')?.includes('mopen');
  return isFenced ? [mathNode('mrow', inner)] : inner;
}

function tokensOf(element: Element, names: string[]): MathNode[] {
  const text = element.textContent?.replaceAll('\u200b', '').replace(NEGATION, '\u0338') ?? '';
  if (!text) return [];
  if (names.includes('text')) return [mathNode('mtext', text)];
  const mathvariant = names.map((name) => FONTS.get(name)).find(Boolean);
  // Neighbouring letters share one element.
  return (names.includes('mathnormal') ? [...text] : [text]).map((each) => mathNode('mi', each, { mathvariant }));
}

function withScripts(base: MathNode, scripts: Element, depth: number): MathNode {
  const parts = layersOf(scripts).map((layer) => mathNode('mrow', nodesIn(layer, depth)));
  const isLowered = scripts.firstElementChild?.getAttribute('class')?.includes('vlist-t2');
  return mathNode(parts.length > 1 ? 'msubsup' : isLowered ? 'msub' : 'msup', [base.children[0] ?? base, ...parts]);
}

/** A table is drawn column by column, each from the top down. */
function tableOf(table: Element, rowOf: (cell: Element | undefined) => MathNode): MathNode {
  const columns = childrenOf(table).filter((child) => namesOf(child)[0]?.startsWith('col-align'));
  const cells = columns.map(layersOf);
  const rows = (cells[0] ?? []).map((_, at) =>
    mathNode(
      'mtr',
      cells.map((column) => rowOf(column[at])),
    ),
  );
  const isAligned = columns.length > 1 && namesOf(columns[0] as Element)[0] === 'col-align-r';
  return mathNode('mtable', rows, isAligned ? { columnalign: 'right left' } : {});
}

function isScript(layer: Element | undefined): boolean {
  return layer !== undefined && childrenOf(layer).some((child) => namesOf(child).includes('sizing'));
}

function layersOf(element: Element): Element[] {
  const stack = childrenOf(element).find((child) => namesOf(child)[0] === 'vlist-t');
  const list = stack?.firstElementChild?.firstElementChild;
  return list ? childrenOf(list) : [];
}

/** Newer versions put `katex-` before some of the names. */
function namesOf(element: Element): string[] {
  return (element.getAttribute('class') ?? '').replaceAll('katex-', '').split(' ');
}

function childrenOf(parent: Element): Element[] {
  const children: Element[] = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) children.push(child);
  return children;
}
