// Stock phrases of the things around a body. They carry what English pages teach over to other languages.

/** A label that tends to close the body: "Related", "12 comments". */
export const CLOSING = 1;
/** Legal small print, or a plea to share, subscribe or sign in. */
export const STOCK = 2;
/** The start of a text that goes on elsewhere. */
export const TEASER = 4;
/** A line that sends the reader to another article: "Read also: …". */
export const POINTER = 8;

const CLOSING_PHRASE =
  /^(?:related|recommended|popular|trending|latest|recent|more (?:from|on|in|stories|like)|read (?:more|next|also)|also read|keep reading|you (?:may|might)|(?:previous|next) (?:post|article)|[\d,]* ?(?:comm?ent(?:s|aires|arios)?\b|responses|replies|kommentar)|leave a|[上下]一篇|.{0,4}(?:相[关關]|推荐|热门|猜你|延伸阅读|排行|関連記事|[评評][论論]|留言|跟帖|コメント).{0,7}$)/;
const POINTER_LABEL =
  /^[\s>»►▶→+*【[(]*(?:related(?: (?:articles?|posts?|stor(?:y|ies)|reading|content|news|coverage))?|read (?:more|next|also)|also read|don.t miss|you (?:may|might) also \w+|(?:lesen sie|lies|lest) auch|auch (?:lesen|interessant)|(?:zum )?weiterlesen|mehr zum thema|(?:das )?.{0,12}könnte (?:dich|sie|euch) (?:auch )?interessieren|(?:ähnliche|weitere|empfohlene) (?:beiträge|artikel)|(?:[àa] )?(?:lire|voir) (?:aussi|également)|vous aimerez aussi|(?:lea|lee|vea) también|(?:te )?puede(?:s ver| interesar\w*)|le(?:ia|ggi) (?:também|anche)|lees ook|(?:czytaj|zobacz) (?:też|także|również)|читайте также|baca juga|(?:相[关關]|推荐|延伸|扩展|往期)[ ·]*(?:阅读|閱讀|新闻|文章|推荐|报道|回顾))\s*(?:[:：】\]|»–—…]|\.{0,3}$)/;
const STOCK_PHRASE =
  /©|copyright|rights reserved|privacy policy|use cookies|subscribe|newsletter|sign (?:up|in)\b|follow us|share (?:this|on)|版[权權]|免[责責]|[转轉][载載]|侵权|icp备|分享到|扫码|二维码|关注我们|请登录|登录后|下载客户端|举报|不感兴趣|扫一扫/;
const TEASER_END = /\.\.\.|…|ead more|详[细情]|全文/;
const LONGEST_LABEL = 50;
const SAMPLE_LENGTH = 140;

export function cuesOf(text: string): number {
  const start = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const closing = text.length <= LONGEST_LABEL && CLOSING_PHRASE.test(start) ? CLOSING : 0;
  const pointer = POINTER_LABEL.test(start) ? POINTER | (text.length <= LONGEST_LABEL ? CLOSING : 0) : 0;
  return closing | pointer | (STOCK_PHRASE.test(start) ? STOCK : 0) | (TEASER_END.test(text.slice(-20)) ? TEASER : 0);
}
