// These are the stock phrases of what stands around a body. They carry over to other languages what the model
// learns from English pages.
import { anyOf, lowerCasePattern, pattern, words } from './pattern.ts';
import { COMMENTS } from './threads.ts';

/** A label that tends to close the body, such as "Related" or "12 comments". */
export const CLOSING_LABEL = lowerCasePattern`^${anyOf({
  en: /related|recommended|popular|trending|latest|recent|more (?:from|on|in|stories|like)|read (?:more|next|also)|also read|keep reading|you (?:may|might)|(?:previous|next) (?:post|article)|leave a/,
  de: /ähnliche|verwandte|neueste (?:beiträge|artikel)|meistgelesen|mehr (?:zu[mr]?|aus|von) |(?:vorheriger|nächster) (?:beitrag|artikel)|schreibe einen/,
  fr: /sur le même (?:sujet|thème)|les plus lus|articles? (?:similaires|liés|précédent|suivant)/,
  es: /(?:noticias|artículos|temas|productos) relacionad|lo más (?:leído|visto)|más noticias/,
  zh: /[上下]一篇|.{0,4}(?:相[关關]|推荐|热门|猜你|延伸阅读|排行).{0,7}$/,
  ja: /.{0,4}関連記事.{0,7}$/,
})}|^(?:[\d,]* ?${COMMENTS.spaced}|.{0,4}${COMMENTS.unspaced}.{0,7}$)`;

/** A label that sends the reader to another article, such as "Read also:". */
export const READ_ALSO = lowerCasePattern`^[\s>»►▶→+*【[(]*${anyOf({
  en: /related(?: (?:articles?|posts?|stor(?:y|ies)|reading|content|news|coverage))?|read (?:more|next|also)|see more|also read|don.t miss|you (?:may|might) also \w+|more (?:on this(?: \w+)?|to read)|recommended(?: (?:reading|stories|for you|from editorial))?/,
  de: /(?:lesen sie|lies|lest) auch|auch (?:lesen|interessant)|(?:zum )?weiterlesen|mehr zum thema|(?:das )?.{0,12}könnte (?:dich|sie|euch) (?:auch )?interessieren|(?:ähnliche|weitere|empfohlene) (?:beiträge|artikel)/,
  fr: /(?:[àa] )?(?:lire|voir) (?:aussi|également)|[àa] lire|vous aimerez aussi|sur le même (?:sujet|thème)/,
  es: /(?:lea|leer?|vea) (?:también|más)|(?:también )?(?:[tl]e )?(?:puede|podría)(?:s ver| interesar\w*)|más información|noticias? relacionadas?/,
  pt: /(?:leia|veja|saiba) (?:também|mais)/,
  it: /leggi anche|potrebbe interessarti/,
  nl: /(?:lees|bekijk) (?:ook|meer)/,
  da: /(?:læs|les|se) (?:også|mere?)/,
  sv: /läs (?:också|även|mer)/,
  fi: /lue (?:myös|lisää)/,
  pl: /(?:czytaj|zobacz) (?:też|także|również|więcej)/,
  cs: /(?:pře)?čtěte (?:si )?také|mohlo by vás zajímat/,
  ro: /cite[sșş]te [sșş]i/,
  tr: /i\u0307?lgili haber(?:ler)?|bunu da okuyun/,
  el: /διαβάστε (?:επίσης|ακόμη)/,
  ru: /читайте (?:также|також)|по теме/,
  ar: /اقرأ أيض[اً]+/,
  hi: /(?:ये|यह|इसे) भी पढ़ें/,
  vi: /xem thêm/,
  ja: /関連(?:記事|ニュース)|あわせて読みたい/,
  ko: /관련 ?기사/,
  id: /baca juga/,
  zh: /(?:相[关關]|推荐|延伸|扩展|往期)[ ·]*(?:阅读|閱讀|新闻|文章|推荐|报道|回顾)/,
})}\s*(?:[:：】\]|»–—…]|\.{0,3}$)`;

/** Legal small print, or a request to share, subscribe or sign in. */
export const SMALL_PRINT = lowerCasePattern`${anyOf({
  en: /©|copyright|rights reserved|privacy policy|use cookies|subscribe|newsletter|sign (?:up|in)\b|follow us|share (?:this|on)/,
  de: /alle rechte vorbehalten|datenschutzerklärung|folge(?:n sie)? uns/,
  fr: /tous droits réservés|politique de confidentialité|suivez-nous/,
  es: /derechos reservados|política de privacidad|síguenos/,
  zh: /版[权權]|免[责責]|[转轉][载載]|侵权|icp备|分享到|扫码|二维码|关注我们|请登录|登录后|下载客户端|举报|不感兴趣|扫一扫/,
})}`;

/** The end of a text that goes on elsewhere. */
export const TEASER_END = words({ any: /\.\.\.|…/, en: /read more/, zh: /详[细情]|全文/ });

export const ADVERT_LABEL = pattern`^${anyOf({
  en: /advertisement(?: [-–—] .*)?|sponsored(?: content| links?)?|ads?|advert/,
  de: /anzeige|werbung/,
  fr: /publicité/,
  es: /publicidad/,
  pt: /publicidade/,
  it: /pubblicità/,
  pl: /reklama/,
  ru: /реклама/,
  zh: /广告|廣告/,
  ja: /広告/,
})}:?$`;

/** A link that prints or shares the page. The English words mind case, since `print` is also a function. */
export const PAGE_ACTION = new RegExp(
  `^${anyOf({ en: /(?:Print|Pin|Share|Tweet)(?: \w+)?/, zh: /打印|列印|分享|收藏/ })}$`,
);

/** The start of a copyright or site notice, which is a label or a set phrase. */
export const NOTICE_START = lowerCasePattern`^[\s【[(（*]*${anyOf({
  en: /(?:legal|site|copyright) notice|disclaimer/,
  zh: /.{0,6}(?:版[权權]|免[责責]|法律|特别|转载|本[站网])[声聲申]明|声明/,
})} ?(?:[:：】\]]|$)|^${anyOf({
  en: /©|copyright\b.{0,3}(?:©|\d{4})|all (?:rights reserved|(?:content|material)s? .{0,60}(?:copyright|property of))/,
  zh: /版权所有|凡(?:本[网站]|注明)/,
})}`;

/** A writer says "I", while a site speaks of itself as "we", if at all. */
export const FIRST_PERSON = new RegExp(anyOf({ en: /\b(?:I|[Mm]y)\b/, zh: /本人|笔者|我(?![们們国站网司院校])/ }));

/** A notice that asks the reader to turn scripts on, or to use another browser. */
export const NEEDS_SCRIPTS = words({
  en: /\b(?:(?:java)?script(?:s|ing)?|js)\b|browser/,
  zh: /脚本|腳本|浏览器|瀏覽器/,
  ja: /スクリプト/,
});

const SIGN_IN = '(?:log|sign)[ _-]?(?:in|up|out)';
const CONSENT = 'cookie|consent|privacy|subscri|newsletter';
/** A dialog that asks for consent, a subscription or a login, by its markup and by its first lines. */
export const CONSENT_DIALOG_NAME = pattern`${CONSENT}|${SIGN_IN}|gdpr|paywall|(?<![a-z])cmp`;
export const CONSENT_DIALOG_TEXT = pattern`${CONSENT}|${SIGN_IN}\b|${anyOf({
  en: /partners|ad ?block/,
  de: /datenschutz/,
  zh: /隐私|登[录錄]|订阅/,
})}`;
export const SIGN_IN_ADDRESS = pattern`${SIGN_IN}|regist`;

/** Edit links, formula previews and the names of icons, which a page adds inside its text. */
export const INLINE_BOILERPLATE_NAME = /mw-editsection|MathJax_Preview|viewcode-link|material-(?:icons|symbols)/;
/** The names of the icons for a tick and a cross. */
export const VERDICT_ICON = /^(?:check|done|close|clear|cancel)/;
/** A badge that counts the comments on a paragraph. */
export const COUNTER_NAME = /bubble|count/i;
export const COMMENT_COUNT = pattern`^(?:💬 ?)?[([（]?\d{1,4}(?:(?:\.\d)?[kw万])?\+?[)\]）]?(?: ?${anyOf({
  en: /comments?|responses?|repl(?:y|ies)/,
  zh: /[条條个]?(?:[评評][论論]|[段吐]?[评槽]|想法)/,
})})?$`;

export const PERMALINK_NAME = /anchor|permalink|headerlink|hash-?link|heading-link/i;
export const PERMALINK_SYMBOL = /^(?:[\s#¶§∞⚓\u200b\u200c\u2060\ue000-\uf8ff]|\u200d|\ufe0e|\ufe0f|🔗)*$/;
/** A permalink's symbol at either end of a heading's text. */
export const PERMALINK_IN_HEADING = /^[#¶§]\s|\s?[¶§]$|\s#$/g;
/** What never belongs at either end of a heading: a pilcrow, the glyph of an icon font, or an invisible character. */
export const HEADING_EDGE = /[\s¶\u200b-\u200f\u2060-\u2064\ue000-\uf8ff]/;
export const PERMALINK_TEXT = pattern`^[#¶§]? ?${anyOf({
  any: /#[\w-]+/,
  en: /(?:perma(?:nent )?|direct |copy |anchor )?link(?: (?:to|for) .*)?|anchor(?: (?:to|for) .*)?|section titled .*/,
  de: /abschnitt betitelt .*|link zu .*/,
  fr: /lien (?:permanent|direct|vers).*|section intitulée .*/,
  es: /enlace (?:permanente|directo).*|sección titulada .*/,
  zh: /(?:永久|固定|复制|.*的直接)?[链鏈連][接結结]|锚点|标题为.*/,
  ja: /.*リンク/,
})}$`;
