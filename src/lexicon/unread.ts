// These patterns tell the parts of a page that are worth a warning from those that nobody misses.
import { anyOf, pattern } from './pattern.ts';

/** A control that opens something other than the text, such as a hint, a table of contents or a player's settings. */
export const WIDGET_TOGGLE_NAME =
  /(?<![a-z])(?:toc|tooltip|tippy|popover|popup|select(?:or)?|picker|switcher|settings?|options|actions?|sort|reply|comments?|player|language|breadcrumbs?|sidebar|toolbar)(?![a-z])/i;
export const WIDGET_TOGGLE_LABEL = pattern`^${anyOf({
  en: /(?:(?:show|open|toggle|view) )?(?:share|menu|(?:table of )?contents|on this page|in this article|more (?:options|actions)|options|settings|sort|filters?|reply|comments?|copy|save|listen|language|search|follow|subscribe|(?:sign|log) ?in)\b/,
  de: /teilen|menü|inhaltsverzeichnis|kommentare/,
  fr: /partager|sommaire/,
  es: /compartir/,
  zh: /分享|菜单|選單|目[录錄]|本[页頁]|设置|設定|排序|筛选|篩選|回[复覆]|[评評][论論]|复制|複製|登[录錄入]/,
  ja: /シェア|共有|メニュー|目次/,
})}`;

/** A control that shows the whole of the text before it. */
export const SHOW_MORE_LABEL = pattern`^${anyOf({
  en: /(?:see|show|read|view) (?:more|all)/,
  de: /mehr (?:anzeigen|lesen)/,
  zh: /展[开開]|(?:查看|显示|顯示|阅读|閱讀)(?:更多|全[部文])/,
})}`;

/** Of those, the ones that seldom lead to another page or a dialog. */
export const UNFOLD_LABEL = /^show|展/i;

/** A control that adds entries to a list. One that names comments or replies is a thread's, which has its own warning. */
export const MORE_ROWS_LABEL = pattern`^${anyOf({
  en: /(?:load|show) (?:\d+ )?(?:more|older|earlier)(?! comm| repl| answ| filt| opt)/,
  zh: /(?:加[载載]|載入)更[多早](?!.*[评評回])/,
})}`;

/** The whole text of something that stands in for content on its way. */
export const LOADING_LABEL = pattern`^${anyOf({
  en: /loading(?: (?:more|older|earlier).*)?/,
  zh: /正在加[载載].{0,4}|(?:加[载載]|載入)中/,
})}[ .…]*$`;

/** A spinner, or an empty box that makes the page load more once it comes into view. */
export const LOADER_NAME =
  /sentinel|spinner|infinite|load-?more|(?<![a-z])(?<!lazy.)load(?:er|ing)(?![a-z])|progressbar/i;

/** A box that a script draws in. */
export const DRAWING_BOX_NAME = /diagram|chart|mermaid|(?<![a-z])(?:graph|plot)(?![a-z])/i;
export const FORMULA_BOX_NAME = /mjx-container|(?<![a-z])(?:math(?:jax)?|katex|formula|equation)(?![a-z])/i;

/** The address, title or permissions of a frame that shows a video, a sound or a map. */
export const PLAYER_FRAME_NAME =
  /youtu\.?be|vimeo|bilibili|youku|v\.qq\.|dailymotion|twitch\.|tiktok|wistia|loom\.com|ted\.com|spotify|soundcloud|bandcamp|music\.|ximalaya|podcast|playlist|\bmaps?\b|openstreetmap|player|video|audio|encrypted-media|picture-in-picture|视频|視頻|影片/i;
