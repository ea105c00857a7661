// These are the words and names that tell a manual's table of contents from other lists of links.
import { anyOf, pattern, words } from './pattern.ts';

const CONTENTS_WORDS = anyOf({
  en: /(?:(?:back to |complete |detailed |full )(?:the )?)?(?:table of contents?|contents)|toc|(?:all )?chapters|chapter (?:list|index)/,
  de: /inhaltsverzeichnis|inhaltsübersicht/,
  fr: /table des matières|sommaire/,
  es: /(?:tabla|índice) de contenidos?|índice general/,
  pt: /sumário/,
  it: /indice generale/,
  nl: /inhoudsopgave/,
  pl: /spis treści/,
  ru: /оглавление|содержание/,
  zh: /(?:返回|回|查看|全部|完整|章[节節]|全[书書]|本[书書]|教程|文[档檔]|[总總])*(?:目[录錄]|[书書]目)(?:[页頁])?|章[节節]列表|全部章[节節]/,
  ja: /目次(?:へ|に戻る)?/,
  ko: /목차/,
});
/** The whole text of a heading over a table of contents, or of a link to one. */
export const CONTENTS_LABEL = pattern`^[^\w\u00c0-\u1fff\u3040-\ud7af]*${CONTENTS_WORDS}[^\w\u00c0-\u1fff\u3040-\ud7af]*$`;
/** A title that ends by calling its page the contents. */
export const CONTENTS_ENDING = pattern`(?:^|[^a-z])${CONTENTS_WORDS}$`;

/** The text of the link by which a product's front page leads into its manual. */
export const ENTRANCE_LABEL = words({
  en: /^(?:get(?:ting)? started|quick ?start|(?:read the )?(?:docs|documentation)|(?:user )?guide|manual|tutorial|introduction)\W*$/,
  zh: /^(?:快速(?:开始|上手|入门)|开始(?:阅读|使用)?|文档|指南|教程)$/,
});

/** The start of a numbered chapter's title. */
export const CHAPTER = words({
  any: /^(?:\d{1,3}|[IVX]{1,5}|[A-Z])(?:\.\d{1,3})*[.、]\s*[^\d\s]|^\d{1,3}(?:\.\d{1,3})+\s/,
  en: /^(?:chapter|part|lesson|appendix|section|book) (?:\d+|[IVXLC]+|[A-Z])\b/,
  de: /^(?:kapitel|teil) \d/,
  fr: /^chapitre \d/,
  es: /^cap[ií]tulo \d/,
  ru: /^глава \d/,
  zh: /^(?:\S{1,4}\s)?第\s*[\d零〇一二三四五六七八九十百千两]+\s*[章节節回卷篇课課讲講话話]/,
});

export const NEWEST_CHAPTERS = words({ en: /^(?:latest|newest) chapters$/, zh: /最新.{0,4}章/ });

/** The text of a link to the page before or after. */
export const PAGER_LABEL = words({
  en: /^\W*(?:next|prev(?:ious)?|up)(?: (?:page|topic|chapter|section))?\W*$/,
  de: /^\W*(?:weiter|zurück)\W*$/,
  zh: /^\W{0,2}[上下]一[页頁章节節篇]\W{0,2}$/,
  ja: /^[前次]へ$/,
});
export const PAGER_NAME = /(?<![a-z])(?:next|prev(?:ious)?)(?![a-z])/i;

/** The heading of a list that a blog, a shop or a newspaper makes of its pages. */
export const FEED_LABEL = words({
  en: /^(?:(?:the |most |more |top )?(?:recent|latest|popular|related|trending|featured)\b|most read|(?:\w+ )?(?:categories|tags|archives?|posts|news|stories)$|see also|shop\b)/,
  de: /^(?:neueste|kategorien|archiv|schlagwörter|meistgelesen)/,
  fr: /^(?:articles récents|catégories)/,
  es: /^(?:entradas recientes|categorías)/,
  zh: /最新|最近|近期|[热熱][门門点點]|相[关關]|推[荐薦]|排行|分[类類]|[标標][签籤]|[归歸][档檔]/,
});

/** The text of a link that acts on the page or the account, or shows the page in another form. */
export const ACTION_LABEL = words({
  en: /^(?:edit (?:this page|page|on \w+)|(?:show|view) (?:page )?source|\[source\]|print this \w+|(?:log|sign) ?(?:out|off))$/,
  zh: /^(?:[编編][辑輯](?:此|本)[页頁]面?|(?:查看|显示)(?:页面)?源代?码|退出登[录錄]|注销|登出)$/,
});
export const LANGUAGE_LABEL =
  /^(?:english|deutsch|français|español|português|italiano|nederlands|polski|русский|türkçe|日本語|한국어|(?:简体|繁體|正體)?中文)(?: ?\(.*\))?$/i;

export const CONTENTS_NAME =
  /(?<![a-z])(?:toc(?:tree)?|table.?of.?contents?|chapters?(?:list)?|mulu|booklist|listmain)(?![a-z])|目[录錄]/i;
export const SIDEBAR_NAME =
  /side.?(?:bar|nav|menu)|left.?(?:nav|menu|col)|(?:nav|menu).?(?:side|vertical|tree)|(?<![a-z])(?:tree|aside)(?![a-z])/i;
export const MANUAL_NAME = /(?<![a-z])(?:docs?|documentation|book|manual|tutorial|summary)(?![a-z])/i;
/** The name of a list that is about something other than the order of a manual's pages. */
export const OTHER_LIST_NAME =
  /bread.?crumb|pagina|pager|recent|related|popular|latest|trending|widget|archive|categor|(?<![a-z])(?:tags?|posts|news|hot)(?![a-z])|cloud|footer|mega|social|share|facet|filter|product|switcher/i;
export const SITE_MENU_NAME = /header|nav-?bar|(?:top|main|primary|site|global|mobile).?(?:nav|menu|bar)|menu-item/i;
export const CURRENT_NAME = /(?<![a-z])(?:current|active|selected)(?![a-z])/i;
/** The name of an entry that has entries under it, whether or not they are in the page. */
export const BRANCH_NAME = /collaps[ei]|pruned|nested|has.?(?:children|sub)|expandable|toggle/i;
export const GROUP_LABEL_NAME = /title|caption|head(?:ing|er)|divider|volume/i;
/** The name of a part of a title that is only decoration. */
export const DECORATION_NAME = /(?<![a-z])(?:headerlink|badge|sr-only|visually-?hidden|material-(?:icons|symbols))/i;

export const SEARCH_NAME = /search/i;

// The following patterns are tested on addresses.
export const MANUAL_ADDRESS =
  /[/.](?:docs?|documentation|manual|handbook|guide|book|tutorials?|reference|learn|api)[/.]|readthedocs|gitbook|-tutorial/i;
export const FEED_ADDRESS =
  /\/(?:(?:19|20)\d\d[/-]?[01]\d|(?:tags?|categor(?:y|ies)|product-category|collections?|products?|shop|authors?|archives?|news|blogs?|posts?|forums?|page)\/)|[?&](?:cat|tag|m|page)=/i;
/** A further page of one list or thread. */
export const NUMBERED_PAGE = /[/-]page[/-]?\d+\/?$/i;
export const CONTENTS_FILE = /\/(?:toc|contents|summary|menu|nav\w*|sidebar)\.x?html?$/i;
export const NOT_A_PAGE_FILE =
  /\.(?:pdf|epub|mobi|chm|zip|[tx]?gz|bz2|xz|tar|7z|rar|exe|msi|dmg|deb|rpm|apk|whl|jar|iso|png|jpe?g|gif|svg|webp|ico|mp[34]|webm|txt|rst|csv|json|xml|rss|atom|ya?ml|ipynb|py|docx?|xlsx?|pptx?)$/i;
export const GENERATED_PAGE =
  /\/(?:_sources|_modules|_downloads)\/|\/(?:genindex(?:-[^/]*)?|(?:py-)?modindex)(?:\.html|\/)?$/i;
/** A site's own pages, such as its search, and other views of a page. */
export const SERVICE_ADDRESS =
  /^\/(?:search|login|signin|signup|register)(?:\.\w+|\/)?(?:\?|$)|[?&](?:(?:action|do)=(?:log|history|raw|search|diff)|(?:q|query|search)=)/i;
export const LANGUAGE_FOLDER =
  /^(?:en|de|fr|es|pt|it|nl|pl|ru|uk|tr|ja|ko|zh|cn|ar|fa|he|vi|sv|cs|el)(?:[-_][a-z]{2,4})?$/i;
export const VERSION_FOLDER = /^(?:v?\d+(?:\.(?:\d+|x))+|v\d+|latest|stable|dev|next|current|master|nightly)$/i;
/** The separator between a page's name and its site's in a title. */
export const TITLE_SEPARATOR = /\s+[-–—·•»]\s+|\s*[|｜]\s*|(?<=[\u4e00-\u9fff])[_-]/;
