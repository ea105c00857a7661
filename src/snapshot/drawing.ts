// An inline SVG as a file of its own: with the page's styles written into it, and nothing that runs or loads.
import { DECORATION_NAME } from '../lexicon/pictures.ts';
import { pixels, type Style, type StyleReader } from './style.ts';
import type { Attributes } from './types.ts';

const SHAPES = 'path,rect,circle,ellipse,line,polyline,polygon,use';
const SVG_TAG =
  /^(?:svg|g|a|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|poly(?:line|gon)|text|tspan|textPath|marker|(?:linear|radial)Gradient|stop|pattern|clipPath|mask|filter|fe(?!Image)[A-Z]\w+|image|foreignObject)$/;
/** What a label in a `foreignObject` may be made of. */
const LABEL_TAG = /^(?:div|span|p|br|b|i|strong|em|code|sub|sup)$/;
const SAFE_NAME = /^(?!on|xmlns|data-|aria-|src)[a-z][\w-]*$/i;
const OWN_TARGET = /^(?:#|data:image\/(?:png|jpeg|gif|webp);base64,)/;
/** A backslash can spell any of the others. */
const LOADS = /url\(\s*(?!["']?#)|@import|image-set|src\(|\\/i;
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
} as const;
type Paint = Partial<Record<keyof typeof PAINT, string>>;

const SMALLEST = { width: 100, height: 30 };
const LEAST_SHAPES = { labelled: 3, unlabelled: 30 };
const MOST_ELEMENTS = 5000;
const MOST_DEPTH = 60;
const LONGEST_MARKUP = 500_000;

/** A `data:` address for a diagram or chart. Undefined for an icon, a decoration, or a drawing past the limits. */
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
  if ((declared(attributes.width) || boxWidth || SMALLEST.width) < SMALLEST.width || !isDiagram(svg, attributes))
    return undefined;
  const width = pixels(style.width) || declared(attributes.width) || boxWidth;
  const height = pixels(style.height) || declared(attributes.height) || boxHeight;
  if (!width || !height || width < SMALLEST.width || height < SMALLEST.height) return undefined;
  if (svg.querySelectorAll('*').length > MOST_ELEMENTS) return undefined;

  const size = ` xmlns="http://www.w3.org/2000/svg" width="${Math.round(width)}" height="${Math.round(height)}"`;
  const markup = new DrawingWriter(svg, styleOf).write(size);
  if (markup.length > LONGEST_MARKUP) return undefined;
  const bytes = Array.from(new TextEncoder().encode(markup), (byte) => String.fromCharCode(byte));
  return `data:image/svg+xml;base64,${btoa(bytes.join(''))}`;
}

function isDiagram(svg: Element, attributes: Attributes): boolean {
  const around = svg.parentElement;
  if (DECORATION_NAME.test(`${attributes.class} ${attributes['aria-label']} ${around?.getAttribute('class')}`))
    return false;
  if (around?.localName === 'button') return false;
  const shapes = svg.querySelectorAll(SHAPES).length;
  if (shapes > 0 && svg.querySelector('text,span')) return true;
  if (attributes['aria-hidden'] === 'true' || around?.localName === 'a') return false;
  const isLabelled =
    attributes.role === 'img' || around?.localName === 'figure' || svg.firstElementChild?.localName === 'title';
  return shapes >= (isLabelled ? LEAST_SHAPES.labelled : LEAST_SHAPES.unlabelled);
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
    return `<svg${rootAttributes}${own}>${content}${shared && `<defs>${shared}</defs>`}</svg>`;
  }

  #writeElement(element: Element, around: Paint, depth: number): string {
    const name = element.localName;
    const isLabel = LABEL_TAG.test(name);
    if (depth > MOST_DEPTH || !(isLabel || SVG_TAG.test(name))) return '';
    if (name === 'style')
      return LOADS.test(element.textContent ?? '') ? '' : `<style>${escaped(element.textContent)}</style>`;
    if (this.#styleOf(element).display === 'none' && /^(?:g|text|path|rect|div|span)$/.test(name)) return '';
    const paint = this.#paintOf(element);
    const tag = name === 'a' ? 'g' : name;
    const namespace = isLabel ? ' xmlns="http://www.w3.org/1999/xhtml"' : '';
    return `<${tag}${namespace}${this.#writeAttributes(element, paint, around)}>${this.#writeChildren(element, paint, depth + 1)}</${tag}>`;
  }

  #writeChildren(parent: Element, paint: Paint, depth: number): string {
    let markup = '';
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === 1) markup += this.#writeElement(child as Element, paint, depth);
      else if (child.nodeType === 3) markup += escaped(child.nodeValue);
    }
    return markup;
  }

  #writeAttributes(element: Element, paint: Paint, around: Paint, replaced?: RegExp): string {
    const values = new Map<string, string>();
    for (const written of element.getAttributeNames()) {
      const name = written === 'xlink:href' ? 'href' : written;
      const value = element.getAttribute(written) ?? '';
      const isSafe = name === 'href' ? OWN_TARGET.test(value) : !LOADS.test(value);
      if (isSafe && SAFE_NAME.test(name) && !replaced?.test(name)) values.set(name, value);
    }
    const changed = Object.entries(PAINT).flatMap(([key, property]) => {
      const value = paint[key as keyof Paint];
      const isNews = value !== around[key as keyof Paint] || values.has(property);
      return value && isNews && !LOADS.test(value) ? [`${property}:${value}`] : [];
    });
    if (changed.length > 0) values.set('style', `${changed.join(';')};${values.get('style') ?? ''}`);

    let markup = '';
    for (const [name, value] of values) {
      if (name === 'id') this.#ids.add(value);
      const target = name === 'href' ? /^#(.+)/.exec(value) : /url\(["']?#([^"')]+)/.exec(value);
      if (target?.[1]) this.#used.add(target[1]);
      markup += ` ${name}="${escaped(value)}"`;
    }
    return markup;
  }

  #paintOf(element: Element): Paint {
    const style = this.#styleOf(element) as Paint;
    return Object.fromEntries(Object.keys(PAINT).map((key) => [key, style[key as keyof Paint]]));
  }
}

/** XML has no way to write most control characters. */
function escaped(text: string | null): string {
  return (text ?? '').replace(/[&<>"]|[^\t\n\r -\ufffd]/g, (sign) =>
    /[&<>"]/.test(sign) ? `&#${sign.charCodeAt(0)};` : '',
  );
}
