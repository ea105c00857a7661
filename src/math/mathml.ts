import { ACCENTS, texFor } from './tex-symbols.ts';

/** An element of presentation MathML. */
export interface MathNode {
  name: string;
  attributes: Readonly<Record<string, string | undefined>>;
  /** Only a token has text: an identifier, number, operator or string. */
  text: string | undefined;
  children: MathNode[];
}

/** Makes a token from text, and any other node from its children. */
export function mathNode(
  name: string,
  content: string | MathNode[],
  attributes: MathNode['attributes'] = {},
): MathNode {
  const isToken = typeof content === 'string';
  return { name, attributes, text: isToken ? content : undefined, children: isToken ? [] : content };
}

/** Formulas are read and converted by recursion, which this limit keeps within the stack. */
export const MAX_MATH_DEPTH = 100;
export const TOKEN = /^(?:mi|mn|mo|mtext|ms)$/;
const FUNCTION =
  /^(?:(?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan|cot)h|cot|sec|csc|log|ln|lg|exp|lim|max|min|sup|inf|det|dim|gcd|arg|deg|ker|Pr)$/;
const TAKES_LIMITS = /^\\(?:sum|prod|coprod|i+nt|oint|big\w+|lim|max|min|sup|inf|overbrace|underbrace|operatorname)/;
const FONTS = new Map([
  ['bold', 'mathbf'],
  ['bold-italic', 'boldsymbol'],
  ['double-struck', 'mathbb'],
  ['script', 'mathcal'],
  ['fraktur', 'mathfrak'],
  ['sans-serif', 'mathsf'],
  ['monospace', 'mathtt'],
]);
const MATRICES = new Map([
  ['()', 'pmatrix'],
  ['[]', 'bmatrix'],
  ['{}', 'Bmatrix'],
  ['||', 'vmatrix'],
  ['{', 'cases'],
]);
const OPENING = /^[([{⟨⌊⌈|‖]$/;
const CLOSING = /^[)\]}⟩⌋⌉|‖]$/;
const TALL = /^m(?:frac|table|underover)$/;

/** Converts MathML to TeX. The only library for this would be half of the content script, which every click loads. */
export function toTex(node: MathNode | undefined): string {
  if (!node) return '';
  const { name, children, attributes } = node;
  const [first, second, third] = children;
  switch (name) {
    case 'annotation':
    case 'annotation-xml':
    case 'mphantom':
      return '';
    case 'semantics':
    case 'maction':
      return toTex(first);
    case 'mspace':
      return attributes.linebreak === 'newline' ? '\\\\' : spaceFor(Number.parseFloat(attributes.width ?? ''));
    case 'mfrac':
      if (Number.parseFloat(attributes.linethickness ?? '') === 0) return `{${toTex(first)} \\atop ${toTex(second)}}`;
      return `\\frac{${toTex(first)}}{${toTex(second)}}`;
    case 'msqrt':
      return `\\sqrt{${row(children)}}`;
    case 'mroot':
      return `\\sqrt[${toTex(second)}]{${toTex(first)}}`;
    case 'msub':
    case 'msubsup':
      return base(first) + script('_', second) + script('^', third);
    case 'msup':
      return base(first) + script('^', second);
    case 'munder':
    case 'munderover':
      return stack(toTex(first), second, third);
    case 'mover':
      return stack(toTex(first), undefined, second);
    case 'mmultiscripts':
      return multiscripts(children);
    case 'mfenced':
      return fenced(node);
    case 'menclose':
      return `\\${/strike/.test(attributes.notation ?? '') ? 'cancel' : 'boxed'}{${row(children)}}`;
    case 'mtable':
      return equations(node);
    default:
      return node.text === undefined ? row(children) : token(node, node.text);
  }
}

function spaceFor(ems: number): string {
  return ems >= 1 ? '\\quad' : ems > 0 ? '\\,' : '';
}

function token({ name, attributes }: MathNode, raw: string): string {
  if (name === 'mtext' || name === 'ms') {
    const text = raw.replace(/\s+/g, ' ').replace(/[{}#%&_$]/g, '\\$&');
    return text.trim() ? `\\text{${text}}` : text && '\\ ';
  }
  const text = raw.trim();
  if (FUNCTION.test(text)) return `\\${text}`;
  const tex = join(Array.from(text, texFor));
  const font = FONTS.get(attributes.mathvariant ?? '');
  if (font) return `\\${font}{${tex}}`;
  const isUpright = /^[a-z]{2,}$/i.test(text) || (attributes.mathvariant === 'normal' && /^[a-z]$/i.test(text));
  return isUpright ? `\\${name === 'mo' ? 'operatorname' : 'mathrm'}{${tex}}` : tex;
}

/** A command or a script must not run into the letter after it. */
function join(pieces: string[]): string {
  const filled = pieces.filter(Boolean);
  const needsSpace = (piece: string, next = ''): boolean =>
    /^[^\W_]/.test(next) && /(?:\\[a-z]+|[_^]\w)$/i.test(piece.slice(-24));
  return filled.map((piece, index) => (needsSpace(piece, filled[index + 1]) ? `${piece} ` : piece)).join('');
}

function row(children: MathNode[]): string {
  const parts = children.map(unwrapped);
  const [open = '', close = ''] = [parts[0], parts.at(-1)].map((part) => part?.text?.trim());
  const [, inner] = parts;
  const matrix = inner?.name === 'mtable' && parts.length <= 3 ? MATRICES.get(open + close) : undefined;
  if (inner && matrix && (close || !parts[2]?.children.length)) return table(inner, matrix);
  const between = parts.slice(1, -1);
  const isFenced =
    OPENING.test(open) &&
    CLOSING.test(close) &&
    between.some(({ name }) => TALL.test(name)) &&
    !between.some(({ text = '' }) => OPENING.test(text) || CLOSING.test(text));
  if (!isFenced) return join(children.map(toTex));
  if (open === '(' && parts.length === 3 && Number.parseFloat(inner?.attributes.linethickness ?? '') === 0)
    return `\\binom{${toTex(inner?.children[0])}}{${toTex(inner?.children[1])}}`;
  return join([`\\left${texFor(open)}`, ...between.map(toTex), `\\right${texFor(close)}`]);
}

/** Returns the one node in a group of one. */
function unwrapped(node: MathNode): MathNode {
  const [only, more] = node.children;
  return only && !more && /^(?:mrow|mstyle|texatom)$/.test(node.name) ? unwrapped(only) : node;
}

/** A table with no brackets may be a single numbered equation, or several. */
function equations(node: MathNode): string {
  const isAligned = /^right left/.test(node.attributes.columnalign ?? '');
  if (!node.children.some(({ name }) => name === 'mlabeledtr')) return table(node, isAligned ? 'aligned' : 'matrix');
  const [first, second] = node.children;
  if (first && !second && first.children.length <= 2) return tableRow(first);
  return table(node, node.children.some(({ children }) => children.length > 2) ? 'align*' : 'gather*');
}

function table({ children }: MathNode, environment: string): string {
  return `\\begin{${environment}} ${children.map(tableRow).join(' \\\\ ')} \\end{${environment}}`;
}

function tableRow({ name, children }: MathNode): string {
  const cells = children.map(toTex);
  const label = name === 'mlabeledtr' ? cells.shift()?.replace(/^\\text\{([^{}]*)\}$/, '$1') : '';
  return cells.join(' & ') + (label ? ` \\tag{${label.replace(/^\((.*)\)$/, '$1')}}` : '');
}

function base(node: MathNode | undefined): string {
  const tex = toTex(node);
  return tex === '' || (node?.text === undefined && !/^(?:\\?\w+|\\\w+\{\w+\}|\(.*\))$/.test(tex)) ? `{${tex}}` : tex;
}

function script(character: string, node: MathNode | undefined): string {
  const tex = toTex(node);
  if (tex === '' || (character === '^' && /^'+$/.test(tex))) return tex;
  return /^\w$/.test(tex) ? character + tex : `${character}{${tex}}`;
}

function stack(tex: string, under: MathNode | undefined, over: MathNode | undefined): string {
  if (TAKES_LIMITS.test(tex)) return tex + script('_', under) + script('^', over);
  let result = tex;
  if (under) {
    const character = under.text?.trim() ?? '';
    const line = character === '⏟' ? '\\underbrace' : ACCENTS.get(character) === '\\overline' && '\\underline';
    result = `${line || `\\underset{${toTex(under)}}`}{${result}}`;
  }
  return over ? `${ACCENTS.get(over.text?.trim() ?? '') ?? `\\overset{${toTex(over)}}`}{${result}}` : result;
}

function multiscripts([first, ...scripts]: MathNode[]): string {
  const pairs = (nodes: MathNode[]): string =>
    nodes.map((node, index) => (index % 2 ? script('^', node) : (index ? '{}' : '') + script('_', node))).join('');
  const split = scripts.findIndex(({ name }) => name === 'mprescripts');
  if (split < 0) return base(first) + pairs(scripts);
  return `{}${pairs(scripts.slice(split + 1))}${base(first)}${pairs(scripts.slice(0, split))}`;
}

function fenced({ attributes: { open = '(', close = ')', separators = ',' }, children }: MathNode): string {
  const matrix = children.length === 1 && children[0]?.name === 'mtable' && MATRICES.get(open + close);
  if (matrix && children[0]) return table(children[0], matrix);
  const separator = separators.trim().charAt(0);
  const inner = children.flatMap((child, index) => [index > 0 ? separator : '', toTex(child)]);
  return join([`\\left${open ? texFor(open) : '.'}`, ...inner, `\\right${close ? texFor(close) : '.'}`]);
}
