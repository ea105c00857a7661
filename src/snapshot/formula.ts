import {
  FORMULA_IMAGE_ADDRESS,
  FORMULA_IMAGE_NAME,
  KATEX_DISPLAY_CLASS,
  KATEX_NAME,
  MATHJAX_2_NAME,
  UNDRAWN_TEX_NAME,
  WIKIPEDIA_MATH_CLASS,
} from '../lexicon/formulas.ts';
import { MAX_MATH_DEPTH, type MathNode, TOKEN, toTex } from '../math/mathml.ts';
import { withoutControls } from '../shared/control-characters.ts';
import { readAttributes } from './head.ts';
import { readKatex } from './katex.ts';
import { readRenderedMath, rememberedFormula } from './mathjax.ts';
import type { Attributes, Formula } from './types.ts';

const DELIMITERS: [open: string, close: string, display: boolean][] = [
  ['$$', '$$', true],
  ['\\[', '\\]', true],
  ['\\(', '\\)', false],
  ['$', '$', false],
];
/** Matches attribute values that are settings or spreadsheet formulas. */
const NOT_TEX = /^(?:true|false|inline|display|block)$|^=[^\\]*$/;
const MAX_ADDRESS_LENGTH = 10_000;

/** Returns the formula whose outermost element this is. The walk calls it for every element, so it must be cheap. */
export function readFormula(element: Element, tag: string, attributes: Attributes): Formula | undefined {
  if (tag === 'img') return fromImage(attributes);
  if (tag === 'math') return fromMathml(element, false);
  if (tag === 'mjx-container') return fromMathJax(element, attributes);
  if (tag === 'script') return isTexScript(element) ? fromScript(element) : undefined;
  if (tag !== 'span' && tag !== 'div' && tag !== 'section' && tag !== 'math-renderer') return undefined;

  const className = attributes.class ?? '';
  const attributeTex =
    attributes['data-tex'] ?? attributes['data-formula'] ?? attributes['data-math'] ?? attributes['data-latex'];
  // Spreadsheets, calculators and page settings use these attributes too.
  if (attributeTex && !NOT_TEX.test(attributeTex) && !element.querySelector('p,li,input,table')) {
    const kind = `${attributes['data-formula-type'] ?? ''} ${className}`;
    const isDisplay = /block|display/.test(kind) || attributes['data-eeimg'] === '2' || tag !== 'span';
    return formula(attributeTex, isDisplay && !kind.includes('inline'));
  }
  if (!className.includes('ath') && !className.includes('katex') && !className.includes('MJX')) return undefined;
  if (KATEX_NAME.test(className)) return fromKatex(element, className.includes(KATEX_DISPLAY_CLASS));
  if (className.includes(WIKIPEDIA_MATH_CLASS)) return fromWikipedia(element);
  if (MATHJAX_2_NAME.test(className)) return fromMathJax2(element, /display/i.test(className));
  if (!UNDRAWN_TEX_NAME.test(className)) return undefined;
  return fromUnrendered(element, tag === 'div' || className.includes('display'));
}

/** Whether a script is MathJax 2's source of a formula that is not rendered. A rendered one is read in its place. */
export function isTexScript(script: Element): boolean {
  if (!script.getAttribute('type')?.startsWith('math/tex')) return false;
  return !MATHJAX_2_NAME.test(script.previousElementSibling?.getAttribute('class') ?? '');
}

function formula(source: string | null | undefined, display: boolean): Formula | undefined {
  let tex = withoutControls(source ?? '').trim();
  // Zhihu centres a formula that ends with a line break.
  const endsLine = tex.endsWith('\\\\');
  if (endsLine) tex = tex.slice(0, -2).trim();
  const delimited = withoutDelimiters(tex);
  tex = delimited?.tex ?? tex;
  return tex ? { tex, display: display || endsLine || Boolean(delimited?.display) } : undefined;
}

function withoutDelimiters(text: string): Formula | undefined {
  const [open, close, display] = DELIMITERS.find(([start, end]) => text.startsWith(start) && text.endsWith(end)) ?? [];
  if (!open || !close) return undefined;
  const tex = text.slice(open.length, -close.length).trim();
  return tex.includes(close) && !display ? undefined : { tex, display: Boolean(display) };
}

function fromImage(attributes: Attributes): Formula | undefined {
  const { src = '', alt = '', class: className = '', eeimg } = attributes;
  const inAddress = src.includes('?') && src.length < MAX_ADDRESS_LENGTH ? texInAddress(src) : '';
  const isProse = (): boolean => /[a-z]{3} [a-z]{3}/i.test(alt) && !alt.includes('\\');
  const inAlt = eeimg || (FORMULA_IMAGE_NAME.test(className) && !isProse()) ? alt : '';
  const tex = attributes['data-formula'] || inAddress || inAlt;
  return tex ? formula(withoutStyle(tex), eeimg === '2' || className.includes('display')) : undefined;
}

/** Services that draw a formula take its TeX as a parameter, or in CodeCogs' case as the whole query. */
function texInAddress(src: string): string {
  const whole = /codecogs\.com\/[\w.]+\?(.+)/.exec(src)?.[1];
  const encoded =
    whole?.replaceAll('&space;', ' ').replaceAll('&plus;', '+').replace(/[&+]/g, encodeURIComponent) ??
    FORMULA_IMAGE_ADDRESS.exec(src)?.[1];
  return encoded ? (new URLSearchParams(`tex=${encoded}`).get('tex') ?? '') : '';
}

function fromMathml(math: Element | null, display: boolean): Formula | undefined {
  if (!math) return undefined;
  const annotations = Array.from(math.querySelectorAll('annotation'));
  const source = annotations.find((one) => /tex/i.test(one.getAttribute('encoding')?.replace('text', '') ?? ''));
  const alternative = math.getAttribute('alttext');
  // Some publishers put spoken English in `alttext`.
  const isTex = alternative && (/[\\^_]/.test(alternative) || !alternative.includes(' '));
  const tex = source?.textContent || math.getAttribute('data-latex') || (isTex ? alternative : toTex(readMathml(math)));
  return formula(withoutStyle(tex), display || math.getAttribute('display') === 'block');
}

/** MediaWiki wraps every formula in `{\displaystyle …}`. */
function withoutStyle(tex: string): string {
  const wrapper = /^\s*\{\\(?:display|text)style\b/.exec(tex)?.[0];
  return wrapper && tex.trimEnd().endsWith('}') && !tex.includes('}{\\displaystyle')
    ? tex.trimEnd().slice(wrapper.length, -1)
    : tex;
}

function fromKatex(element: Element, display: boolean): Formula | undefined {
  const math = element.querySelector('math');
  if (math) return fromMathml(math, display);
  // Sites that strip MathML tags, as CSDN does, leave their text behind, with the TeX last.
  const stripped = element.querySelector('.katex-mathml')?.textContent?.trim();
  if (stripped?.includes('\n')) return formula(stripped.split(/\n[ \t]*\n/).at(-1), display);
  const html = element.querySelector('.katex-html');
  return html ? formula(toTex(readKatex(html)), display) : undefined;
}

function fromWikipedia(element: Element): Formula | undefined {
  // Editors set a formula apart by indenting it alone on a line.
  const { parentElement: parent } = element;
  const isAlone = parent?.localName === 'dd' && parent.textContent?.trim() === element.textContent?.trim();
  return fromMathml(element.querySelector('math'), isAlone);
}

function fromMathJax(container: Element, attributes: Attributes): Formula | undefined {
  const display = attributes.display === 'true' || attributes.display === 'block';
  const attributeTex =
    attributes['data-formula'] ?? container.querySelector('[data-latex]')?.getAttribute('data-latex');
  if (attributeTex) return formula(attributeTex, display);
  // A drawn formula is converted, so that the library and the extension give the same note.
  const remembered = container.querySelector('mjx-lazy') ? rememberedFormula(container) : undefined;
  if (remembered) return formula(remembered.tex, remembered.display);
  return fromMathml(container.querySelector('math'), display) ?? formula(toTex(readRenderedMath(container)), display);
}

function fromMathJax2(element: Element, display: boolean): Formula | undefined {
  const script = element.nextElementSibling;
  if (script?.localName === 'script' && script.getAttribute('type')?.startsWith('math/tex')) return fromScript(script);
  // A saved page may have lost its scripts. The glyphs then stay on one line, as the formula's text.
  const glyphs = element.querySelector('nobr');
  return fromMathml(element.querySelector('math'), display) ?? formula(glyphs?.textContent, display);
}

function fromScript(script: Element): Formula | undefined {
  const tex = script.textContent?.replace(/%\s?<!\[CDATA\[|%\s?\]\]>/g, '');
  return formula(tex, script.getAttribute('type')?.includes('mode=display') ?? false);
}

function fromUnrendered(element: Element, isBlock: boolean): Formula | undefined {
  if (element.querySelector('math,mjx-container,script,.katex,.MathJax,p + p')) return undefined;
  const image = element.querySelector('img');
  const number = element.querySelector('.eqno')?.textContent ?? '';
  const text = (element.textContent ?? '').replace(number, '').trim();
  const isTex = withoutDelimiters(text) !== undefined || text.startsWith('\\begin{');
  const found =
    image && !text ? formula(image.getAttribute('alt'), isBlock) : isTex ? formula(text, isBlock) : undefined;
  const tag = /\(([\w.]+)\)/.exec(number)?.[1];
  return found && tag ? { tex: `${found.tex} \\tag{${tag}}`, display: true } : found;
}

function readMathml(element: Element, depth = 0): MathNode {
  const name = element.localName.replace(/^\w+:/, '');
  const children: MathNode[] = [];
  const isToken = TOKEN.test(name) || !element.firstElementChild || depth > MAX_MATH_DEPTH;
  for (let child = isToken ? null : element.firstElementChild; child; child = child.nextElementSibling) {
    children.push(readMathml(child, depth + 1));
  }
  const text = isToken ? (element.textContent ?? '') : undefined;
  return { name, attributes: readAttributes(element), text, children };
}
