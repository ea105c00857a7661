import { linkUrl } from '../shared/address/resolve.ts';
import type { ElementNode } from '../snapshot/types.ts';

const PLAYERS: [RegExp, string][] = [
  [
    /^https?:\/\/(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/(?!videoseries)([\w-]+)/,
    'https://www.youtube.com/watch?v=',
  ],
  [/^https?:\/\/player\.vimeo\.com\/video\/(\d+)(?!.*[?&]h=)/, 'https://vimeo.com/'],
  [/^https?:\/\/player\.bilibili\.com\/.*[?&]bvid=(\w+)/, 'https://www.bilibili.com/video/'],
];

/** The address at which a video, a sound or an iframe can be opened, and the text for a link to it. */
export function embedLink({ tag, attributes, baseUrl }: ElementNode): { url: string; text: string } | undefined {
  const addresses = [attributes['data-src'], attributes['data-lazy-src'], attributes.src, attributes.data];
  const source = addresses.map((address) => linkUrl(address, baseUrl)).find(Boolean);
  if (!source || /^[0-2]$/.test(attributes.width ?? '') || /^[0-2]$/.test(attributes.height ?? '')) return undefined;
  let url = source;
  for (const [player, page] of PLAYERS) {
    const id = player.exec(source)?.[1];
    if (id) url = page + id;
  }
  const fallback =
    tag === 'video' ? 'Video' : tag === 'audio' ? 'Audio' : (/\/\/(?:www\.)?([^/]+)/.exec(url)?.[1] ?? url);
  return { url, text: attributes.title?.trim() || attributes['aria-label']?.trim() || fallback };
}
