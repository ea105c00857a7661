import { parseSrcset } from 'srcset';
import { PLACEHOLDER_FILE, SPACER_FILE } from '../lexicon/pictures.ts';
import { imageUrl, webUrl } from '../shared/address/resolve.ts';
import type { Attributes, ElementNode } from '../snapshot/types.ts';
import { isPicture, MAX_ICON_PX_SIZE } from './figure.ts';

/** Lazy loaders keep the real address in these attributes. Those for the full size come first. */
const LAZY_ATTRIBUTES = [
  'data-original',
  'data-actualsrc',
  'zoomfile',
  'file',
  'data-src',
  'data-lazy-src',
  'data-original-src',
  'data-lazyload',
  'data-lazy',
  'data-echo',
];
const LAZY_SETS = ['data-srcset', 'data-lazy-srcset'];
const IMAGE_FILE = /^[^\s{]+\.(?:jpe?g|png|gif|webp|avif|svg)(?:[?#!]\S*)?$/i;
/** A shorter `data:` address holds a blur or a blank, not a picture. */
const MIN_PICTURE_LENGTH = 300;
const SVG_DATA = /^data:image\/svg\+xml[;,]/i;
const SVG_SHAPE = /(?:<|%3c)(?:path|rect|circle|ellipse|line|poly|text|use|g\b)/i;
const MAX_SRCSET_LENGTH = 20_000;

/** The picture that the reader sees, or would see after scrolling to it. Empty for a spacer or a tracking pixel. */
export function imageSource(image: ElementNode): string {
  const { attributes, baseUrl } = image;
  const { src = '', width, height, alt, drawnSrc, savedSrc } = attributes;
  if (drawnSrc) return drawnSrc;
  const better = imageUrl(betterSource(attributes) ?? linkedSource(image), baseUrl);
  // A page that was saved without its address cannot complete a relative one, so its saved copy is better.
  const prefersSaved = savedSrc && !webUrl(better) && !PLACEHOLDER_FILE.test(src);
  // The loaded placeholder says nothing about a lazy image's size, but the declared size does.
  if (better && !prefersSaved) return width === '1' && height === '1' && !alt ? '' : better;
  const isBlank = src.startsWith('data:')
    ? src.length < MIN_PICTURE_LENGTH
    : SPACER_FILE.test(src) || isUnfilled(attributes);
  return isBlank || isTiny(attributes) ? '' : (savedSrc ?? imageUrl(src || attributes.currentSrc, baseUrl));
}

/**
 * The address of a picture that `imageSource` cannot give a note: a `blob:`, which dies with the page, or an SVG in a
 * `data:` address, which may hold a script. Empty for any other address, an icon or an empty placeholder.
 */
export function inPageSource(image: ElementNode): string {
  const { src = '', naturalSize } = image.attributes;
  const isInPage = src.startsWith('blob:') || (SVG_DATA.test(src) && hasShapes(src));
  const isSmall = !isPicture(image) || Number(naturalSize) <= MAX_ICON_PX_SIZE;
  return isInPage && !isSmall && !imageSource(image) ? src : '';
}

function hasShapes(src: string): boolean {
  const base64 = /^[^,]*;base64,((?:[a-z\d+/]{4}){1,1000})/i.exec(src)?.[1];
  return SVG_SHAPE.test(base64 ? atob(base64) : src);
}

function betterSource(attributes: Attributes): string | undefined {
  const { src = '', noscriptSrc, pictureSizes, pictureFormats } = attributes;
  const isPlaceholder = !src || src.startsWith('data:') || PLACEHOLDER_FILE.test(src);
  const largest = largestCandidate(attributes.srcset);
  const candidates = [
    ...LAZY_SETS.map((name) => largestCandidate(attributes[name])),
    ...LAZY_ATTRIBUTES.map((name) => attributes[name]),
    isPlaceholder || isPreview(attributes) ? noscriptSrc : undefined,
    // Some loaders leave the real address in `src`, and cover it with a placeholder in `srcset`.
    largest && PLACEHOLDER_FILE.test(largest) ? (isPlaceholder ? undefined : src) : largest,
    largestCandidate(pictureSizes),
    ...(isPlaceholder ? [largestCandidate(pictureFormats), otherImageAttribute(attributes)] : []),
  ];
  // Braces mark a template that a script was to fill in.
  return candidates.find(
    (address) => address && /[/.]/.test(address) && !/^data:|\{/.test(address) && !SPACER_FILE.test(address),
  );
}

/** A placeholder with no address of its own stands for the picture that its link opens. */
function linkedSource(image: ElementNode): string | undefined {
  const { src = '' } = image.attributes;
  const href = image.parent?.tag === 'a' ? image.parent.attributes.href : undefined;
  // A wiki's page about a picture ends like the picture, but has a colon in its name.
  if (!href || !IMAGE_FILE.test(href) || /:[^/]*$/.test(href) || !isPicture(image)) return undefined;
  const isPlaceholder = src.startsWith('data:') ? src.length < MIN_PICTURE_LENGTH : PLACEHOLDER_FILE.test(src);
  return isPlaceholder ? href : undefined;
}

/** Whether a lazy image still shows its placeholder. A spinner that an article is about has no `lazy` class. */
function isUnfilled({ src = '', class: className = '' }: Attributes): boolean {
  return className.includes('lazy') && PLACEHOLDER_FILE.test(src);
}

/** Whether a picture with a real address is only a preview of the one in its `noscript`. */
function isPreview({ src = '', noscriptSrc, class: className = '' }: Attributes): boolean {
  const fileOf = (address: string): string | undefined => address.split('?')[0]?.split('/').pop();
  return noscriptSrc !== undefined && (className.includes('lazy') || fileOf(src) === fileOf(noscriptSrc));
}

export function largestCandidate(srcset: string | undefined): string | undefined {
  if (!srcset || srcset.length > MAX_SRCSET_LENGTH || srcset.startsWith('data:')) return undefined;
  const sizeOf = ({ width, density }: { width?: number; density?: number }): number => width ?? density ?? 1;
  return parseSrcset(srcset).sort((a, b) => sizeOf(b) - sizeOf(a))[0]?.url;
}

function otherImageAttribute(attributes: Attributes): string | undefined {
  const names = Object.keys(attributes).filter((name) => name.includes('-'));
  return names.map((name) => attributes[name] ?? '').find((value) => value.length < 2000 && IMAGE_FILE.test(value));
}

/** Whether an image is a tracking pixel or a spacer. A size of 0 with a style beside it means "whatever fits". */
function isTiny({ width, height, style = '', naturalSize }: Attributes): boolean {
  if (width === '0' && height === '0' && !style) return true;
  const declared = [width, height, /(?:^|[; ])(?:width|height): ?([12]px)/.exec(style)?.[1]];
  return [...declared, naturalSize].some((size) => size && /^[12](?:px)?$/.test(size));
}
