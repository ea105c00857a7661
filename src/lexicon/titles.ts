import { words } from './pattern.ts';

/** The end of a site's name that says what kind of site it is, as in "Almanac 3.2 documentation". */
export const SITE_KIND = words({
  en: /\S (?:documentation|docs|manual|handbook|wiki|blog)$/,
  de: /\S[ -](?:dokumentation|handbuch)$/,
  zh: /.(?:文档|文檔|手册|手冊|博客|部落格|百科)$/,
  ja: /.(?:ドキュメント|ブログ)$/,
});
/** The name of a box that shows the page's title without being a heading. */
export const TITLE_NAME = /(?:post|page|article|entry|doc|banner|hero)[-_]*(?:title|heading)|headline/i;
/** The name of a heading that is a title, and not that of a box or a section. */
export const HEADING_TITLE_NAME = /(?<!(?:widget|section|card|box|menu|modal|sub)[-_]*)title/i;
/** The name of the sentence under a headline. */
export const SUMMARY_NAME =
  /stand-?first|sub-?_?(?:title|head|titulo)|summary|abstract|synopsis|intro(?!l)|preamble|ingress|vorspann|entradilla|bajada|sommario|zhaiyao|daoyu|(?<![a-z])(?:lead|lede|dec?k|chap(?:o|eau)|perex)(?![a-z])/i;
/** The name of an element whose text a script types letter by letter. */
export const TYPING_NAME = /typed|typing|typewrit|typeit/i;
/** The text of an element that only draws a typing cursor. */
export const CURSOR = /^[|_▏▎▌▋█]$/;
/** A file that a server also gives for its folder. */
export const INDEX_FILE = /\/(?:index|default)\.\w+$/;
