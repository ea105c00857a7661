import { ACCENTS, texFor } from './tex-symbols.ts';

/** An element of presentation MathML. */
export interface MathNode {
  name: string;
  attributes: Readonly<Record<string, string | undefined>>;
  /** Only a token has text: an identifier, number, operator or string. */
  text: string | undefined;
  children: MathNode[];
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
      return table(node, /^right left/.test(attributes.columnalign ?? '') ? 'aligned' : 'matrix');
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
  const [open, inner, close] = children;
  const fences = `${open?.text?.trim()}${close?.text?.trim() ?? ''}`;
  const matrix = inner?.name === 'mtable' && children.length <= 3 ? MATRICES.get(fences) : undefined;
  return inner && matrix ? table(inner, matrix) : join(children.map(toTex));
}

function table({ children }: MathNode, environment: string): string {
  const rows = children.map((line) =>
    line.children
      .slice(line.name === 'mlabeledtr' ? 1 : 0)
      .map(toTex)
      .join(' & '),
  );
  return `\\begin{${environment}} ${rows.join(' \\\\ ')} \\end{${environment}}`;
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
