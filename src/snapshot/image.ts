import { backgroundUrl } from './picture.ts';
import { pixels, type Style } from './style.ts';
import type { MutableAttributes } from './types.ts';

const MAX_NOSCRIPT_LENGTH = 10_000;
const IMAGE_IN_MARKUP = /<img\s[^>]{0,2000}?(?<![\w-])src=["']?([^"'\s>]+)/i;

/**
 * Adds what only the live image knows to `attributes`, under names with a capital, which no real attribute has:
 * `currentSrc`, `naturalSize` (the longer side, once loaded), `pictureSizes` or `pictureFormats` (a `source`'s srcset)
 * and `noscriptSrc`. In Node, `savedSrc` is added too, for a file that was saved with the page.
 */
export function readImage(element: Element, attributes: MutableAttributes, style: Style): void {
  // A single-file page stores a repeated picture once, in a CSS variable, behind transparent placeholders.
  if (attributes.src?.startsWith('data:image/svg') && /background-image: ?var\(/.test(attributes.style ?? ''))
    attributes.src = backgroundUrl(style) ?? attributes.src;
  const { currentSrc, naturalWidth, naturalHeight, parentElement } = element as HTMLImageElement;
  if (currentSrc && !attributes.src) attributes.currentSrc = currentSrc;
  if (naturalWidth) attributes.naturalSize = String(Math.max(naturalWidth, naturalHeight));

  const picture = parentElement?.localName === 'picture' ? parentElement : undefined;
  if (picture) readSources(picture, attributes);
  const noscript = noscriptBeside(picture ?? element) ?? (picture && noscriptBeside(element));
  if (noscript) attributes.noscriptSrc = sourceIn(noscript);
}

/** Adds `shownWidth` and `shownHeight`, in pixels, where the style knows them. */
export function readShownSize(attributes: MutableAttributes, { width, height }: Style): void {
  if (width?.endsWith('px')) attributes.shownWidth = String(Math.round(pixels(width)));
  if (height?.endsWith('px')) attributes.shownHeight = String(Math.round(pixels(height)));
}

/** A source for wide screens, or with several sizes, beats the image's own address. Another format does not. */
function readSources(picture: Element, attributes: MutableAttributes): void {
  for (const source of picture.querySelectorAll('source')) {
    const srcset = source.getAttribute('data-srcset') ?? source.getAttribute('srcset') ?? undefined;
    const media = source.getAttribute('media') ?? '';
    const isLarger = media
      ? /min-width/.test(media) && !/max-width|dark/.test(media)
      : /\s[\d.]+[wx]\b/.test(srcset ?? '');
    if (isLarger) attributes.pictureSizes ??= srcset;
    else if (!media || !attributes.pictureFormats) attributes.pictureFormats = srcset;
  }
}

/** Returns the attributes of a picture that is only in a `noscript`, because no script has added its `img`. */
export function readLoneNoscript(noscript: Element): MutableAttributes | undefined {
  const src = sourceIn(noscript);
  if (!src || !/\.(?:jpe?g|png|webp|avif)(?:$|\?)/i.test(src)) return undefined;
  const neighbours = [noscript.previousElementSibling, noscript.nextElementSibling];
  if (neighbours.some((near) => near && (near.localName === 'img' || near.querySelector('img')))) return undefined;
  return { src, alt: decode(/\salt="([^"]*)"/.exec(markupOf(noscript))?.[1]) };
}

/** A lazy image's `noscript` follows it, unless the parent starts with a `noscript`: then each one comes first. */
function noscriptBeside(image: Element): Element | undefined {
  const comesFirst = image.parentElement?.firstElementChild?.localName === 'noscript';
  const neighbour = comesFirst ? image.previousElementSibling : image.nextElementSibling;
  return neighbour?.localName === 'noscript' ? neighbour : undefined;
}

/** With scripts on, the content of a `noscript` is text; with scripts off, elements. */
function markupOf(noscript: Element): string {
  return noscript.firstElementChild ? noscript.innerHTML : (noscript.textContent ?? '');
}

function sourceIn(noscript: Element): string | undefined {
  const markup = markupOf(noscript);
  if (markup.length > MAX_NOSCRIPT_LENGTH || /\s(?:width|height)=["']?[01]["'\s>]/.test(markup)) return undefined;
  return decode(IMAGE_IN_MARKUP.exec(markup)?.[1]);
}

function decode(attribute: string | undefined): string | undefined {
  return attribute?.replaceAll('&quot;', '"').replace(/&(?:amp|#0?38);/g, '&');
}
