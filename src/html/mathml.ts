// temml writes MathML for browsers, with some HTML and CSS in it. EPUB wants MathML 3, and a page's TeX must not reach
// beyond its formula. So only known elements, attributes and styles are passed on.
import { type Attributes, element, type Html, type HtmlElement } from './tree.ts';

const LENGTH = /^[+-]?(?:\d+|\d*\.\d+)(?:e[mx]|p[xtc]|in|[cm]m|%)?$/;
const SWITCH = /^(?:true|false)$/;
const VARIANT = /^(?:normal|bold|italic|bold-italic)$/;
const TOKEN = { mathvariant: VARIANT, mathsize: LENGTH };
const BOX = { width: LENGTH, height: LENGTH, depth: LENGTH };
const STYLING = { displaystyle: SWITCH, scriptlevel: /^[+-]?\d$/, mathsize: LENGTH };
const OPERATOR = {
  ...TOKEN,
  ...Object.fromEntries(['lspace', 'rspace', 'minsize', 'maxsize'].map((name) => [name, LENGTH])),
  ...Object.fromEntries(
    ['fence', 'separator', 'stretchy', 'symmetric', 'largeop', 'movablelimits'].map((name) => [name, SWITCH]),
  ),
  form: /^(?:pre|in|post)fix$/,
};

interface Rule {
  attributes?: Record<string, RegExp>;
  /** How many children the element must have. */
  count?: number;
  isToken?: boolean;
}

const RULES: Record<string, Rule> = {
  mi: { attributes: TOKEN, isToken: true },
  mn: { attributes: TOKEN, isToken: true },
  mtext: { attributes: TOKEN, isToken: true },
  mo: { attributes: OPERATOR, isToken: true },
  mspace: { attributes: BOX, count: 0 },
  mpadded: { attributes: { ...BOX, lspace: LENGTH, voffset: LENGTH } },
  mstyle: { attributes: STYLING },
  menclose: { attributes: { notation: /^[a-z ]+$/ } },
  mfrac: { attributes: { linethickness: LENGTH }, count: 2 },
  mover: { attributes: { accent: SWITCH }, count: 2 },
  munder: { count: 2 },
  munderover: { count: 3 },
  mroot: { count: 2 },
  msub: { count: 2 },
  msup: { count: 2 },
  msubsup: { count: 3 },
  mtable: { attributes: { displaystyle: SWITCH } },
  ...Object.fromEntries(
    ['mrow', 'msqrt', 'mphantom', 'mtr', 'mtd', 'mmultiscripts', 'mprescripts', 'none'].map((tag) => [tag, {}]),
  ),
};

/** A value has no brackets, so it can name no file. */
const SAFE_STYLE =
  /^(?:(?:(?:background-)?color|width|math-depth|font-(?:weight|style)|text-align|margin-left|(?:padding|border)(?:-\w+)?):[\w .%#-]+|transform:scaleX\(-1\))$/;
/** The classes that `formula.css` has rules for. */
const STYLED_CLASS = /^tml-(?:left|right|jot|small|prime|tag|hat-\d|(?:sml|med|lrg)-pad)$/;

/** Returns the element as valid MathML 3. Throws if that would change what it says. */
export function validMathml(node: HtmlElement): HtmlElement {
  const tag = tagOf(node);
  const rule = RULES[tag];
  const content = rule?.isToken ? node.children.filter((child) => typeof child === 'string') : contentOf(node);
  // temml writes a coloured base as several elements.
  if (/^m(?:over|under)$/.test(tag) && content.length > 2)
    content.unshift(element('mrow', {}, content.splice(0, content.length - 1)));
  if (!rule || (rule.count ?? content.length) !== content.length) throw new Error(`This <${tag}> is not valid.`);
  const isBoxed = tag === 'menclose' && node.tag !== tag;
  const classes = classesOf(node);
  const attributes = {
    ...matching(node.attributes, rule.attributes ?? {}),
    class: kept(classes.split(' '), STYLED_CLASS, ' '),
    style: kept(stylesOf(node), isBoxed ? /^color:[\w#]+$/ : SAFE_STYLE, ';'),
    // Readers that draw with MathJax know no classes.
    ...(tag === 'mtd' && { columnalign: /\btml-(left|right)\b/.exec(classes)?.[1] }),
    ...(isBoxed && { notation: 'box' }),
  };
  const written = element(tag, attributes, content);
  // Browsers take these attributes on any element, and MathML 3 only on `mstyle`.
  const styling = matching(node.attributes, STYLING);
  const needsStyle = Object.keys(styling).some((name) => !(name in attributes));
  return needsStyle ? element('mstyle', styling, [written]) : written;
}

/** temml leaves it to its own style sheet to put a tag at the right of its cell. */
function classesOf({ tag, attributes, children }: HtmlElement): string {
  const hasTag = children.some((child) => typeof child !== 'string' && child.attributes.class?.includes('tml-tag'));
  return tag === 'mtd' && hasTag ? 'tml-right' : (attributes.class ?? '');
}

/** MathML 3 knows only a few colours by name, and CSS knows all. */
function stylesOf({ attributes: { style = '', mathcolor, mathbackground } }: HtmlElement): string[] {
  return [...style.split(';'), `color:${mathcolor ?? ''}`, `background-color:${mathbackground ?? ''}`];
}

/** A token that has elements in it is a row. A reader with no CSS would not draw a box that is only a border. */
function tagOf({ tag, attributes, children }: HtmlElement): string {
  if (tag === 'mrow' && attributes.style?.includes('border:1px solid')) return 'menclose';
  return RULES[tag]?.isToken && children.some(isContent) ? 'mrow' : tag;
}

function contentOf({ children }: HtmlElement): Html[] {
  return children.flatMap((child) => {
    if (typeof child === 'string') return child.trim() ? element('mtext', {}, [child]) : [];
    return isContent(child) ? validMathml(child) : [];
  });
}

/** temml's `span` is for a CSS counter, whose numbers would not be the page's. */
function isContent(node: Html): boolean {
  return typeof node !== 'string' && node.tag !== 'span';
}

function matching(attributes: Attributes, patterns: Record<string, RegExp>): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name, value = '']) => patterns[name]?.test(value)));
}

function kept(parts: readonly string[], pattern: RegExp, separator: string): string | undefined {
  return parts.filter((part) => pattern.test(part.trim())).join(separator) || undefined;
}
