import { anyOf, pattern } from './pattern.ts';

/** The file name of a stand-in that a script replaces, and of a picture that only takes up room. */
export const PLACEHOLDER_FILE =
  /(?:^|[/_.-])(?:blank|spacer|pixel|placeholder|transparent|loading|lazy(?:load)?|gr[ae]y|none|clear|1x1|trans)(?:[_-]\w{1,12})?\.(?:gif|png|svg)(?:\?|$)/i;
export const SPACER_FILE = /(?:^|\/)(?:blank|spacer|pixel|transparent|clear|1x1|trans)\.(?:gif|png)(?:\?|$)/i;
export const DECORATION_NAME = /icon|logo|spinner|badge|wave|divider/i;
export const PORTRAIT_NAME = /avatar|author|profile|headshot|rounded-full/i;
export const PICTURE_CAPTION_NAME = /caption/i;
export const PICTURE_FILE_NAME = /\.(?:jpe?g|png|gif|webp|avif|svg)$/i;
export const EMOJI_NAME = /emoji|smiley/i;

/** The box of a product's pictures, and one of the small pictures that choose among them. */
export const GALLERY_NAME =
  /gallery|carousel|slide|swiper|zoom|(?:product|main|item)[\w-]{0,12}(?:image|img|photo|pic|media)/i;
export const THUMBNAIL_NAME = /thumb|swatch/i;

/** A slide, or the carousel around it. */
export const CAROUSEL_NAME = /slide|carousel|swiper|owl-item/i;
export const SLIDE_NAME = /slide(?!r|sh)|(?:carousel|gallery|slider|slideshow|swiper?)[-_]*(?:item|cell|image)/i;
/** A carousel copies its first and last slides, so that it can loop. */
export const SLIDE_COPY_NAME = /(?:slide|slick|owl-item|splide|carousel).*(?:duplicate(?!-)|clone)|clone.*slide/i;
/** A gallery's counter or arrows. */
export const GALLERY_CONTROL = pattern`^${anyOf({
  any: /\d+ ?\/ ?\d+|[‹›<>«»←→❮❯ ]+/,
  en: /\d+ ?of ?\d+|prev(?:ious)?|next/,
  zh: /[上下]一张/,
})}$`;

/** The address, id or name of a frame that shows an advert or tracks the reader. */
export const ADVERT_FRAME_NAME =
  /doubleclick\.|googlesyndication|googletagmanager|safeframe|adsystem|adnxs|criteo|taboola|outbrain|(?:pos|cpro)\.baidu\.|tanx\.com|aswift_|(?:^|[\s/._-])(?:ads?|adserver?|adframe|advert(?:isement)?|banners?)(?:[\s/._?]|$)/i;
/** The address of a frame that holds comments, a sign-up form or buttons, and so is no part of the text. */
export const WIDGET_FRAME_ADDRESS =
  /disqus\.com|giscus\.app|utteranc\.es|captcha|challenges\.|plugins\/(?:like|share|page|comments)|[/.](?:widgets?\/(?:follow|tweet)_button|subscribe|newsletters?|signup|login|consent|comments?)\b|substack\.com\/embed$/i;

/** A blurred or tiny copy of a picture that is still loading. */
export const STAND_IN_NAME = /placeholder|lqip|blur(?:red|-?up|-?hash)|low-?res/i;
export const PLAY_NAME = /play(?!list)/i;
/** Finds the address of an embedded player, also within markup. */
export const PLAYER_ADDRESS =
  /(?:https?:)?\/\/(?:(?:www\.)?youtube(?:-nocookie)?\.com\/embed\/|player\.(?:vimeo|bilibili|youku)\.com\/|(?:www\.)?dailymotion\.com\/embed\/|v\.qq\.com\/(?:txp\/)?iframe\/)[^\s"'<>\\]+/;
/** Captures a YouTube video's id from the address of its thumbnail. */
export const VIDEO_THUMBNAIL = /\/\/(?:i\d?\.ytimg|img\.youtube)\.com\/vi(?:_webp)?\/([\w-]{11})\//;
/** How markup names each site, the form of its ids, and the address that an id completes. */
export const VIDEO_SITES = [
  { name: /youtube|ytimg|(?<![a-z])yt(?![a-z])/i, id: /^[\w-]{11}$/, player: 'https://www.youtube.com/embed/' },
  { name: /vimeo/i, id: /^\d{5,}$/, player: 'https://player.vimeo.com/video/' },
  { name: /bili/i, id: /^BV\w{10}$/, player: 'https://player.bilibili.com/player.html?bvid=' },
];
