import { ADVERT_LABEL } from '../lexicon/boilerplate.ts';
import { ADVERT_FRAME_NAME, WIDGET_FRAME_ADDRESS } from '../lexicon/pictures.ts';
import { linkUrl } from '../shared/address/resolve.ts';
import type { Attributes, ElementNode } from '../snapshot/types.ts';

const PLAYERS: [RegExp, string][] = [
  [
    /^https?:\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/(?!videoseries)([\w-]+)/,
    'https://www.youtube.com/watch?v=',
  ],
  [/^https?:\/\/player\.vimeo\.com\/video\/(\d+)(?!.*[?&]h=)/, 'https://vimeo.com/'],
  [/^https?:\/\/player\.bilibili\.com\/.*[?&]bvid=(\w+)/, 'https://www.bilibili.com/video/'],
];

/** A smaller frame holds a button or a badge. The height lets in a player of sound. */
const MIN_FRAME_PX = { width: 250, height: 75 };
const MAX_TRACKER_PX = 2;
/** The standard sizes of adverts. */
const ADVERT_SIZE = /^(?:300x(?:250|600)|336x280|728x90|970x(?:90|250)|320x100|250x250)$/;

/** Whether a frame that the snapshot could not enter shows content, and not an advert, a tracker or a widget. */
export function isContentFrame(frame: ElementNode): boolean {
  const url = frame.tag === 'iframe' && frame.block >= 0 ? embedLink(frame)?.url : undefined;
  if (!url || WIDGET_FRAME_ADDRESS.test(url)) return false;
  const [width, height] = sizeOf(frame.attributes);
  return !(width < MIN_FRAME_PX.width || height < MIN_FRAME_PX.height || ADVERT_SIZE.test(`${width}x${height}`));
}

/** A side is `NaN` if it is unknown. */
function sizeOf({ width, height, shownWidth = width, shownHeight = height }: Attributes): [number, number] {
  return [Number(shownWidth || Number.NaN), Number(shownHeight || Number.NaN)];
}

/** The address at which a video, a sound or an iframe can be opened, and the text for a link to it. */
export function embedLink({ tag, attributes, baseUrl }: ElementNode): { url: string; text: string } | undefined {
  const addresses = [attributes['data-src'], attributes['data-lazy-src'], attributes.src, attributes.data];
  const source = addresses.map((address) => linkUrl(address, baseUrl)).find(Boolean);
  if (!source || sizeOf(attributes).some((side) => side <= MAX_TRACKER_PX)) return undefined;
  const { id, name, title } = attributes;
  const isAdvert = ADVERT_FRAME_NAME.test(`${source.split('?')[0]} ${id} ${name}`) || ADVERT_LABEL.test(title ?? '');
  if (tag === 'iframe' && isAdvert) return undefined;
  let url = source;
  for (const [player, page] of PLAYERS) {
    const id = player.exec(source)?.[1];
    if (id) url = page + id;
  }
  const fallback =
    tag === 'video' ? 'Video' : tag === 'audio' ? 'Audio' : (/\/\/(?:www\.)?([^/]+)/.exec(url)?.[1] ?? url);
  return { url, text: attributes.title?.trim() || attributes['aria-label']?.trim() || fallback };
}
