// Turns inline SVG, canvases, embedded files and CSS backgrounds into `img` nodes, the one kind of picture.
import { DECORATION_NAME, PORTRAIT_NAME } from '../lexicon/pictures.ts';
import { readCanvas } from './canvas.ts';
import { readDrawing } from './drawing.ts';
import type { MermaidSources } from './mermaid.ts';
import { pixels, type Style, type StyleReader } from './style.ts';
import type { Attributes, MutableAttributes } from './types.ts';

const IMAGE_FILE = /\.(?:svg|png|jpe?g|gif|webp|avif)(?:$|[?#])/i;
const PHOTO_FILE = /\.(?:jpe?g|webp|avif)(?:$|[?#])/i;
const ONE_BACKGROUND = /^url\((["']?)([^"']+)\1\)$/;
const MIN_PHOTO_PX = { width: 150, height: 80 };

/** Returns the attributes of an equivalent `img` if the element is a picture. The walk calls it for every element. */
export function readPicture(
  element: Element,
  tag: string,
  attributes: Attributes,
  style: Style,
  styleOf: StyleReader,
  mermaid: MermaidSources,
): MutableAttributes | undefined {
  if (tag === 'svg') {
    const drawnSrc = readDrawing(element, attributes, style, styleOf);
    return drawnSrc
      ? { drawnSrc, alt: altOf(element, attributes), mermaidSource: mermaid.sourceOf(element) }
      : undefined;
  }
  if (tag === 'canvas') {
    const get = readCanvas(element, attributes, style, styleOf);
    // Encoding is slow, so it waits until a note needs the picture.
    return get && Object.defineProperty({ alt: altOf(element, attributes) }, 'drawnSrc', { get });
  }
  const src =
    tag === 'object' || tag === 'embed' ? embeddedFile(attributes) : backgroundOf(element, tag, attributes, style);
  return src ? { src, alt: altOf(element, attributes), class: attributes.class } : undefined;
}

function embeddedFile({ data, src = data, type = '' }: Attributes): string | undefined {
  return type.startsWith('image/') || IMAGE_FILE.test(src ?? '') ? src : undefined;
}

/** A background counts as content if its box is empty and large enough for a photo. */
function backgroundOf(element: Element, tag: string, attributes: Attributes, style: Style): string | undefined {
  const { role, style: inline } = attributes;
  const fillsFigure = tag === 'div' && !element.firstChild && element.parentElement?.localName === 'figure';
  const isDeclaredPicture = role === 'img' || tag === 'figure' || fillsFigure;
  const lazy = attributes['data-bg'] ?? attributes['data-background-image'];
  if (tag === 'img') return undefined;
  if (!(isDeclaredPicture || lazy || inline?.includes('url(') || hasPhotoFromStylesheet(element, attributes, style)))
    return undefined;
  if (element.querySelector('img,picture,video,iframe,svg') || element.textContent?.trim()) return undefined;
  if (!isDeclaredPicture && attributes['aria-hidden'] === 'true') return undefined;
  // Padding often gives such a box its shape, so a height of 0 says nothing.
  const height = pixels(style.height) || Number.NaN;
  if (pixels(style.width) < MIN_PHOTO_PX.width || height < MIN_PHOTO_PX.height) return undefined;
  return lazy ?? backgroundUrl(style);
}

/** Stylesheets also draw patterns, icons and backdrops, so their pictures must pass more tests. */
function hasPhotoFromStylesheet(element: Element, { class: className, id }: Attributes, style: Style): boolean {
  if (!(className || id) || element.firstElementChild || element.firstChild?.nodeValue?.trim()) return false;
  const url = backgroundUrl(style);
  if (!url || url.startsWith('data:') || style.position === 'fixed') return false;
  const names = `${className} ${id} ${url.slice(url.lastIndexOf('/'))}`;
  if (DECORATION_NAME.test(names) || PORTRAIT_NAME.test(names)) return false;
  const isFitted = style.backgroundRepeat === 'no-repeat' || /cover|contain|%/.test(style.backgroundSize ?? '');
  const isBehindText = style.position === 'absolute' && element.parentElement?.textContent?.trim();
  const height = (element as HTMLElement).offsetHeight ?? pixels(style.height);
  return (isFitted || PHOTO_FILE.test(url)) && !isBehindText && height >= MIN_PHOTO_PX.height;
}

export function backgroundUrl({ backgroundImage = '' }: Style): string | undefined {
  return ONE_BACKGROUND.exec(backgroundImage)?.[2];
}

function altOf(element: Element, attributes: Attributes): string {
  const first = element.firstElementChild;
  return attributes['aria-label'] ?? attributes.title ?? (first?.localName === 'title' ? first.textContent : '') ?? '';
}
