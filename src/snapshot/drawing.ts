// Turns an inline SVG into a standalone file that has the page's styles, and nothing that runs or loads.
import { DECORATION_NAME } from '../lexicon/pictures.ts';
import { darkBackgroundOf } from './color.ts';
import { pixels, type Style, type StyleReader } from './style.ts';
import type { Attributes } from './types.ts';

const SHAPES = 'path,rect,circle,ellipse,line,polyline,polygon,use';
const SVG_TAG =
  /^(?:svg|g|a|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|poly(?:line|gon)|text|tspan|textPath|marker|(?:linear|radial)Gradient|stop|pattern|clipPath|mask|filter|fe(?!Image)[A-Z]\w+|image|foreignObject)$/;
/** The HTML tags that a label in a `foreignObject` may use. */
const LABEL_TAG = /^(?:div|span|p|br|b|i|strong|em|code|sub|sup)$/;
const SAFE_NAME = /^(?!on|xmlns|data-|aria-|src)[a-z][\w-]*$/i;
const LOCAL_HREF = /^(?:#|data:image\/(?:png|jpeg|gif|webp);base64,)/;
/** Matches CSS that could fetch something. A backslash counts, since an escape can spell any of the other forms. */
const LOADS_RESOURCE = /url\(\s*(?!["']?#)|@import|image-set|src\(|\\/i;
const PAINT = {
  fill: 'fill',
  stroke: 'stroke',
  strokeWidth: 'stroke-width',
  strokeDasharray: 'stroke-dasharray',
  fillOpacity: 'fill-opacity',
  textAnchor: 'text-anchor',
  fontSize: 'font-size',
  fontFamily: 'font-family',
  fontWeight: 'font-weight',
  color: 'color',
  stopColor: 'stop-color',
} as const;
type Paint = Partial<Record<keyof typeof PAINT, string>>;

// A drawing below the minimums is taken for an icon. The maximums bound the work and the size of the note.
const MIN_SIZE_PX = { width: 100, height: 30 };
const MIN_SHAPES = { labelled: 3, unlabelled: 30 };
const MAX_ELEMENTS = 5000;
const MAX_DEPTH = 60;
const MAX_MARKUP_LENGTH = 500_000;

/** Returns a diagram or chart as a `data:` address, or undefined for an icon, a decoration or an oversized drawing. */
export function readDrawing(
  svg: Element,
  attributes: Attributes,
  style: Style,
  styleOf: StyleReader,
): string | undefined {
  const [, , boxWidth, boxHeight] = (attributes.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const declared = (size: string | undefined): number => (size?.endsWith('%') ? 0 : pixels(size));
  if ((declared(attributes.width) || boxWidth || MIN_SIZE_PX.width) < MIN_SIZE_PX.width || !isDiagram(svg, attributes))
    return undefined;
  const width = pixels(style.width) || declared(attributes.width) || boxWidth;
  const height = pixels(style.height) || declared(attributes.height) || boxHeight;
  if (!width || !height || width < MIN_SIZE_PX.width || height < MIN_SIZE_PX.height) return undefined;
  if (svg.querySelectorAll('*').length > MAX_ELEMENTS) return undefined;

  const size = ` xmlns="http://www.w3.org/2000/svg" width="${Math.round(width)}" height="${Math.round(height)}"`;
  const markup = new DrawingWriter(svg, styleOf).write(size);
  if (markup.length > MAX_MARKUP_LENGTH) return undefined;
  const bytes = Array.from(new TextEncoder().encode(markup), (byte) => String.fromCharCode(byte));
  return `data:image/svg+xml;base64,${btoa(bytes.join(''))}`;
}

function isDiagram(svg: Element, attributes: Attributes): boolean {
  const parent = svg.parentElement;
  if (DECORATION_NAME.test(`${attributes.class} ${attributes['aria-label']} ${parent?.getAttribute('class')}`))
    return false;
  if (parent?.localName === 'button') return false;
  const shapes = svg.querySelectorAll(SHAPES).length;
  if (shapes > 0 && svg.querySelector('text,span')) return true;
  if (attributes['aria-hidden'] === 'true' || parent?.localName === 'a') return false;
  const isLabelled =
    attributes.role === 'img' || parent?.localName === 'figure' || svg.firstElementChild?.localName === 'title';
  return shapes >= (isLabelled ? MIN_SHAPES.labelled : MIN_SHAPES.unlabelled);
}

class DrawingWriter {
  readonly #root: Element;
  readonly #styleOf: StyleReader;
  readonly #ids = new Set<string>();
  readonly #used = new Set<string>();

  constructor(root: Element, styleOf: StyleReader) {
    this.#root = root;
    this.#styleOf = styleOf;
  }

  write(rootAttributes: string): string {
    const paint = this.#paintOf(this.#root);
    const content = this.#writeChildren(this.#root, paint, 1);
    // Pages share markers and symbols among their drawings.
    let shared = '';
    for (const id of this.#used) {
      const definition = this.#ids.has(id) ? undefined : this.#root.ownerDocument.getElementById(id);
      if (definition) shared += this.#writeElement(definition, paint, 2);
    }
    const own = this.#writeAttributes(this.#root, paint, {}, /^(?:width|height|style)$/);
    const background = darkBackgroundOf(this.#root, this.#styleOf);
    const rule = background ? `<style>:root{background:${escapeXml(background)}}</style>` : '';
    return `<svg${rootAttributes}${own}>${rule}${content}${shared && `<defs>${shared}</defs>`}</svg>`;
  }

  #writeElement(element: Element, inherited: Paint, depth: number): string {
    const name = element.localName;
    const isLabel = LABEL_TAG.test(name);
    if (depth > MAX_DEPTH || !(isLabel || SVG_TAG.test(name))) return '';
    if (name === 'style')
      return LOADS_RESOURCE.test(element.textContent ?? '') ? '' : `<style>${escapeXml(element.textContent)}</style>`;
    if (this.#styleOf(element).display === 'none' && /^(?:g|text|path|rect|div|span)$/.test(name)) return '';
    const paint = this.#paintOf(element);
    const tag = name === 'a' ? 'g' : name;
    const namespace = isLabel ? ' xmlns="http://www.w3.org/1999/xhtml"' : '';
    return `<${tag}${namespace}${this.#writeAttributes(element, paint, inherited)}>${this.#writeChildren(element, paint, depth + 1)}</${tag}>`;
  }

  #writeChildren(parent: Element, paint: Paint, depth: number): string {
    let markup = '';
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === 1) markup += this.#writeElement(child as Element, paint, depth);
      else if (child.nodeType === 3) markup += escapeXml(child.nodeValue);
    }
    return markup;
  }

  #writeAttributes(element: Element, paint: Paint, inherited: Paint, replaced?: RegExp): string {
    const values = new Map<string, string>();
    for (const written of element.getAttributeNames()) {
      const name = written === 'xlink:href' ? 'href' : written;
      const value = element.getAttribute(written) ?? '';
      const isSafe = name === 'href' ? LOCAL_HREF.test(value) : !LOADS_RESOURCE.test(value);
      if (isSafe && SAFE_NAME.test(name) && !replaced?.test(name)) values.set(name, value);
    }
    const changed = Object.entries(PAINT).flatMap(([key, property]) => {
      const value = paint[key as keyof Paint];
      const isChanged = value !== inherited[key as keyof Paint] || values.has(property);
      return value && isChanged && !LOADS_RESOURCE.test(value) ? [`${property}:${value}`] : [];
    });
    // The computed values come last, since the element's own may use the page's variables.
    if (changed.length > 0) values.set('style', [values.get('style') ?? [], changed].flat().join(';'));

    let markup = '';
    for (const [name, value] of values) {
      if (name === 'id') this.#ids.add(value);
      const target = name === 'href' ? /^#(.+)/.exec(value) : /url\(["']?#([^"')]+)/.exec(value);
      if (target?.[1]) this.#used.add(target[1]);
      markup += ` ${name}="${escapeXml(value)}"`;
    }
    return markup;
  }

  #paintOf(element: Element): Paint {
    const style = this.#styleOf(element) as Paint;
    return Object.fromEntries(Object.keys(PAINT).map((key) => [key, style[key as keyof Paint]]));
  }
}

/** XML has no way to write most control characters. */
function escapeXml(text: string | null): string {
  return (text ?? '').replace(/[&<>"]|[^\t\n\r -\ufffd]/g, (character) =>
    /[&<>"]/.test(character) ? `&#${character.charCodeAt(0)};` : '',
  );
}
