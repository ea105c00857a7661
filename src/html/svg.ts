// A browser runs and loads nothing for an SVG in an `img`, but an e-reader may, and so may a browser that opens the
// picture alone. A page's SVG is therefore written anew, from the parts that only draw.
import { withoutControls } from '../shared/control-characters.ts';
import { type Attributes, element, type Html, type HtmlElement, serialize } from './tree.ts';
import { parseXml } from './xml.ts';

const SVG_TAG =
  /^(?:svg|g|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|poly(?:line|gon)|text|tspan|textPath|marker|(?:linear|radial)Gradient|stop|pattern|clipPath|mask|filter|fe[A-Z]\w+|image|foreignObject)$/;
/** The text of any other HTML element in a `foreignObject` is kept in a `span`. */
const LABEL_TAG = /^(?:div|p|br|b|i|u|strong|em|code|pre|sub|sup|ul|ol|li|table|tbody|tr|td|th|h[1-6])$/;
const HIDDEN_TAG = /^(?:script|style|template|noscript|iframe|object)$/i;
const SAFE_NAME = /^(?:(?!on|xmlns|src|background$)[a-z][\w-]*|xml:space|xlink:href)$/i;
const LOCAL_HREF = /^(?:#|data:image\/(?:png|jpe?g|gif|webp);base64,)/;
/** Matches CSS that names another file. Fonts and bitmaps that are inside the picture stay. */
const OTHER_FILE =
  /@import[^;]*;?|(?:url(?!\(\s*["']?(?:#|data:(?:font\/|application\/[\w-]*font|image\/(?:png|jpeg|gif))))|src|image(?:-set)?)\([^)]*\)?/gi;
/** Illustrator declares its namespaces and styles as entities. */
const ENTITY = /<!ENTITY\s+([\w.-]+)\s+"([^"<&]{0,500})"/g;
const NO_HREF: Attributes = { href: undefined, 'xlink:href': undefined };
const NAMESPACES = { xmlns: 'http://www.w3.org/2000/svg', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };

/** Returns the picture with no script and no reference to another file, or undefined if it is not well-formed SVG. */
export function safeSvg(bytes: Uint8Array): Uint8Array | undefined {
  try {
    const markup = decoded(bytes).trimStart();
    const entities = Object.fromEntries([...markup.matchAll(ENTITY)].map(([, name, value]) => [name, value]));
    const [root] = drawing(parseXml(markup, entities));
    if (typeof root !== 'object' || root.tag !== 'svg') return undefined;
    return new TextEncoder().encode(serialize([{ ...root, attributes: { ...NAMESPACES, ...root.attributes } }]));
  } catch {
    return undefined;
  }
}

function decoded(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  const declared = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(text)?.[1];
  return declared ? new TextDecoder(declared).decode(bytes) : text;
}

function drawing(node: Html): Html[] {
  if (typeof node === 'string') return [node];
  const tag = node.tag.replace(/^svg:/, '');
  // A link only loses its address, since no other element may be both around shapes and inside a text.
  if (tag === 'a') return [element(tag, { ...safeAttributes(node), ...NO_HREF }, node.children.flatMap(drawing))];
  if (!SVG_TAG.test(tag)) return [];
  if (tag === 'style') return [element(tag, {}, [safeCss(node.children.filter(isText).join(''))])];
  return [element(tag, safeAttributes(node), node.children.flatMap(tag === 'foreignObject' ? label : drawing))];
}

function label(node: Html): Html[] {
  if (typeof node === 'string') return [node];
  if (HIDDEN_TAG.test(node.tag)) return [];
  const attributes = { xmlns: 'http://www.w3.org/1999/xhtml', ...safeAttributes(node) };
  return [element(LABEL_TAG.test(node.tag) ? node.tag : 'span', attributes, node.children.flatMap(label))];
}

function isText(node: Html): boolean {
  return typeof node === 'string';
}

function safeAttributes({ attributes }: HtmlElement): Attributes {
  const safe: Attributes = {};
  for (const [name, value = ''] of Object.entries(attributes)) {
    if (!SAFE_NAME.test(name)) continue;
    if (!/href$/i.test(name)) safe[name] = safeCss(value);
    else if (LOCAL_HREF.test(value)) safe[name] = value;
  }
  return safe;
}

/** Backslashes and control characters go first, since either can hide a function's name. */
function safeCss(css: string): string {
  return withoutControls(css)
    .replaceAll('\\', '')
    .replace(OTHER_FILE, (found) => (found.startsWith('@') ? ' ' : ' none '));
}
