// Turns inline SVG, embedded files and CSS backgrounds into `img` nodes, so later stages know one kind of picture.
import { readDrawing } from './drawing.ts';
import { mermaidSourceOf } from './mermaid.ts';
import { pixels, type Style, type StyleReader } from './style.ts';
import type { Attributes, MutableAttributes } from './types.ts';

const IMAGE_FILE = /\.(?:svg|png|jpe?g|gif|webp|avif)(?:$|[?#])/i;
const ONE_BACKGROUND = /^url\((["']?)([^"']+)\1\)$/;
const MIN_PHOTO_PX = { width: 150, height: 80 };

/** Returns the attributes of an equivalent `img` if the element is a picture. The walk calls it for every element. */
export function readPicture(
  element: Element,
  tag: string,
  attributes: Attributes,
  style: Style,
  styleOf: StyleReader,
): MutableAttributes | undefined {
  if (tag === 'svg') {
    const drawnSrc = readDrawing(element, attributes, style, styleOf);
    return drawnSrc
      ? { drawnSrc, alt: altOf(element, attributes), mermaidSource: mermaidSourceOf(element, styleOf) }
      : undefined;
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
  if (tag === 'img' || !(isDeclaredPicture || lazy || inline?.includes('url('))) return undefined;
  if (element.querySelector('img,picture,video,iframe,svg') || element.textContent?.trim()) return undefined;
  if (!isDeclaredPicture && attributes['aria-hidden'] === 'true') return undefined;
  // Padding often gives such a box its shape, so a height of 0 says nothing.
  const height = pixels(style.height) || Number.NaN;
  if (pixels(style.width) < MIN_PHOTO_PX.width || height < MIN_PHOTO_PX.height) return undefined;
  return lazy ?? backgroundUrl(style);
}

export function backgroundUrl({ backgroundImage = '' }: Style): string | undefined {
  return ONE_BACKGROUND.exec(backgroundImage)?.[2];
}

function altOf(element: Element, attributes: Attributes): string {
  const first = element.firstElementChild;
  return attributes['aria-label'] ?? attributes.title ?? (first?.localName === 'title' ? first.textContent : '') ?? '';
}
