// The `_BEFORE` patterns here are tested on the part of an address that comes before a number, such as `?page=`.
import { anyOf, pattern, words } from './pattern.ts';
import { COMMENTS } from './threads.ts';

export const NEXT = anyOf({
  en: /next\b|forward|continue(?:d|$)/,
  de: /weiter(?!l)|nächste|vor$/,
  fr: /suivant/,
  es: /siguiente|pr[oó]xim/,
  it: /successiv|avanti/,
  nl: /volgende/,
  pl: /następn|dal[eš]/,
  tr: /sonraki/,
  ru: /след|дал[еьі]|впер[её]д|наступн/,
  ar: /التالي/,
  zh: /下一|[下后後][页頁]/,
  ja: /次/,
  ko: /다음/,
});
const PREVIOUS = anyOf({
  en: /prev|back$/,
  de: /zurück|vorherige/,
  fr: /pr[eé]c[eé]dent/,
  es: /anterior/,
  nl: /vorige/,
  pl: /poprzedni/,
  tr: /önceki/,
  ru: /пред(?:ыд|\.|$)|назад|попередн/,
  ar: /السابق/,
  zh: /上一|上[页頁]/,
  ja: /前/,
  ko: /이전/,
});
const PAGE = anyOf({
  en: /pages?/,
  de: /seiten?/,
  es: /p[aá]gina/,
  pl: /str[oa]na/,
  tr: /sayfa/,
  ru: /стр(?:аниц.)?|сторінка/,
  zh: /[页頁]/,
  ja: /ページ/,
  ko: /페이지/,
});

/** A page's number in a title, as in "Page 2 of 3", "(2/3)" and "第2页". */
export const PAGE_IN_TITLE = pattern`[([（]?(?:${PAGE} ?\d+(?:(?: \S{1,3} | ?/ ?)\d+)?|第? ?[\d一二三四五六七八九十]+ ?${PAGE}|\d+ ?/ ?\d+)[)\]）]?|[([（]\d+[)\]）]`;
export const PAGE_LABEL = pattern`${PAGE}`;
export const NEXT_LABEL = pattern`^(?:go to |the )*(?:${PAGE} )?${NEXT}`;
export const PREVIOUS_LABEL = pattern`^(?:go to |the )*(?:${PAGE} )?${PREVIOUS}`;
/** A direction that speaks of a page or of a number of items, as "Next page" and "Next 20" do. */
export const PAGE_TURN_LABEL = pattern`^${PAGE}|${PAGE}.?$|^\D{1,10}\d[05]\D?$`;
export const NEXT_ARROW = /^[>›»→⇒▶►❯〉＞≫]+$/;
export const PREVIOUS_ARROW = /^[<‹«←⇐◀◄❮〈＜≪]+$/;
/** A blog's list runs from its newer posts to its older ones. */
export const OLDER_LABEL = words({
  en: /^older/,
  de: /^ältere/,
  fr: /anciens/,
  ru: /^стар[ыш]/,
  zh: /^[较較]早/,
  ja: /^古い/,
});
export const NEWER_LABEL = words({ en: /^newer/, de: /^neuere/, fr: /plus récents/, zh: /^[较較]新/, ja: /^新しい/ });
/** A quick test for any of the four directions. */
export const DIRECTION_LABEL = pattern`^(?:go to |the )*(?:${PAGE} )?(?:${NEXT}|${PREVIOUS})|${OLDER_LABEL.source}|${NEWER_LABEL.source}`;
/** A link with one of these words leads to the next of something other than pages. */
export const NO_PAGE_LABEL = words({
  en: /\b(?:post|article|story|chapter|topic|thread|lesson|product|image|photo|month)\b/,
  de: /beitrag|artikel|kapitel|thema/,
  ru: /статья|запись|новость|тема|глава/,
  zh: /[篇章张張条话]|主题/,
  ja: /記事|話/,
});
/** Captures a page's number, as in "2", "Page 2" and "第2页". */
export const NUMBER_LABEL = pattern`^(?:go to |第)?(?:${PAGE} ?)?(\d{1,5}) ?${PAGE}?$`;
/** The words that a pager has beside its links, as in "Page 2 of 3". */
export const PAGER_WORDS = new RegExp(
  `${PAGE}|${NEXT}|${PREVIOUS}|${anyOf({
    en: /ious|first|last|of|go|to/,
    de: /von/,
    ru: /из/,
    zh: /[第共首尾末]/,
  })}`,
  'gi',
);

export const ALL_PAGES_LABEL = words({ en: /(?:view|show) all|single page/, zh: /(?:阅读|显示)?全文/ });

export const NEXT_NAME = /next|older|(?:arr(?:ow)?|angle|chevron)\W?right/;
export const PREVIOUS_NAME = /prev(?!iew)|newer|(?:arr(?:ow)?|angle|chevron)\W?left/;
export const PAGER_NAME = /pag(?:er|in[ag]|es\b|e ?(?:nav|link|num|list|bar))|\bpg\b|fenye/;
export const CURRENT_NAME = /\b(?:cur|(?<!not )(?:active|selected)|highlight|this|now\b|on,)/;
export const DISABLED_NAME = /disabled/;
/** These boxes have numbers and arrows of their own. */
export const WIDGET_NAME = /calendar|carousel|slider|swiper|\b(?:rating|stars)\b/;
/** Finds the links to the pages on either side, even where they are hidden. */
export const DECLARED_PAGE_LINKS = '[rel~=next],[rel~=prev],a.next,a.prev,.next>a,.prev>a';

export const PAGE_BEFORE = pattern`(?<!per.?|home)(?:${PAGE}|pag(?:ed|ing|en_\d+)?|\bp[gn])[\W_]?(?:n[or]|num(?:ber)?|index)?[\W_]*$`;
/** These count items, so the number grows by more than one for each page. */
export const OFFSET_BEFORE = /(?:start(?:.?index)?|offset|skip|\bst|\bfrom)[\W_]?$/;
/** These often come before a page's number, and have other uses too. */
export const MAYBE_PAGE_BEFORE = /(?:[\W_]p|index|list)[\W_]?$|\d{4}[_,-]$|\/[^/]*[^/]-[^/]+\/$/;
/** These number other things, such as chapters, stories, days and sizes. */
export const NO_PAGE_BEFORE =
  /(?:[/?](?:id|day|month|year|date|size|limit|rat(?:e|ing)|vote|stars?|slide|photo|image|tab|v)[/=]?|[\W_](?:ch(?:ap(?:ter)?)?|lesson|episode|part|step)[\W_]?|per.?page=|[/=](?:19|20)\d\d\W(?:\d\d?\W)?)$/;
/** A parameter that marks a place in a list by an item or a time. */
export const CURSOR_PARAMETER = /[?&](?:after|before|cursor|updated-max|max_id|page_?(?:token|from|until))=[^&]/i;
export const COMMENTS_ADDRESS = pattern`${COMMENTS.spaced}[\W_]?p|reviews?[_-]?page=|[?&]cpage=|#comments`;
/** A quick test for an address that may have a page's number. */
export const PAGE_ADDRESS = pattern`(?:${PAGE}|pag\w+|\bp[gn]|start|offset|skip)[\W_]?\d|[/_]\d\d?(?:/|\.\w+)?$`;
