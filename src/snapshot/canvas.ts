// A canvas is read through a copy, since asking it for a context could take the page's own context away.
import { DECORATION_NAME } from '../lexicon/pictures.ts';
import { safeElement } from '../shared/dom-clobbering.ts';
import { darkBackgroundOf } from './color.ts';
import { pixels, type Style, type StyleReader } from './style.ts';
import type { Attributes } from './types.ts';

type Bitmap = HTMLCanvasElement | HTMLImageElement;

export const MIN_SIZE_PX = { width: 150, height: 80 };
const MAX_SIDE_PX = 1600;
const SAMPLE_PX = 64;
/** A longer PNG is a photo or a map, which JPEG stores in far less. */
const MAX_PNG_LENGTH = 400_000;
const MAX_WRAPPERS = 3;

/**
 * Copies what a canvas shows, and returns a function that makes a `data:` address of the copy. Returns undefined for a
 * decoration, a blank canvas, and one that may not be read. WebGL leaves a canvas blank unless the page asks otherwise.
 */
export function readCanvas(
  element: Element,
  attributes: Attributes,
  style: Style,
  styleOf: StyleReader,
): (() => string) | undefined {
  const canvas = element as HTMLCanvasElement;
  const isLarge = pixels(style.width) >= MIN_SIZE_PX.width && pixels(style.height) >= MIN_SIZE_PX.height;
  if (!isLarge || !canvas.width || !canvas.height || isDecoration(canvas, attributes, style)) return undefined;
  const colors = new Uint32Array(sampleOf(canvas).buffer);
  if (colors.every((color) => color === colors[0])) return undefined;
  return addressOfCopy(canvas, canvas.width, canvas.height, darkBackgroundOf(canvas, styleOf) ?? '#fff');
}

/** Returns the channels of a small copy's pixels. It is empty for a picture from another site, which may not be read. */
export function sampleOf(source: Bitmap): Uint8ClampedArray {
  try {
    return copyOf(source, SAMPLE_PX, SAMPLE_PX).getImageData(0, 0, SAMPLE_PX, SAMPLE_PX).data;
  } catch {
    return new Uint8ClampedArray();
  }
}

/** Copies a picture onto a background, and returns a function that makes a `data:` address of the copy. */
export function addressOfCopy(source: Bitmap, width: number, height: number, background: string): () => string {
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(width, height));
  const copy = copyOf(source, width * scale, height * scale, background).canvas;
  let address: string | undefined;
  return () => {
    address ??= copy.toDataURL();
    if (address.length > MAX_PNG_LENGTH && address.startsWith('data:image/png')) address = copy.toDataURL('image/jpeg');
    return address;
  };
}

/** A backdrop is fixed to the window, fills it, or lies behind text. A chart's layers lie behind only its labels. */
function isDecoration(canvas: HTMLCanvasElement, attributes: Attributes, { position }: Style): boolean {
  if (attributes.role === 'img' || canvas.parentElement?.localName === 'figure') return false;
  if (position === 'fixed' || DECORATION_NAME.test(`${attributes.class} ${attributes.id}`)) return true;
  const view = canvas.ownerDocument.defaultView;
  if (view && view.top === view && canvas.offsetWidth >= view.innerWidth && canvas.offsetHeight >= view.innerHeight)
    return true;
  if (position === 'absolute' && canvas.parentElement && safeElement(canvas.parentElement).querySelector('h1,h2,p'))
    return true;
  let at: Element | null = canvas;
  for (let steps = 0; at && steps < MAX_WRAPPERS; at = at.parentElement, steps++)
    if (safeElement(at).getAttribute('aria-hidden') === 'true') return true;
  return false;
}

function copyOf(source: Bitmap, width: number, height: number, fill?: string): CanvasRenderingContext2D {
  const copy = source.ownerDocument.createElement('canvas');
  copy.width = Math.ceil(width);
  copy.height = Math.ceil(height);
  const context = copy.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  if (fill) {
    context.fillStyle = fill;
    context.fillRect(0, 0, copy.width, copy.height);
  }
  context.drawImage(source, 0, 0, copy.width, copy.height);
  return context;
}
