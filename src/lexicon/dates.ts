import { anyOf, pattern, words } from './pattern.ts';

/** How each month's name starts in English, German, French, Spanish, Portuguese, Italian, Dutch, Indonesian and Russian. */
export const MONTHS = [
  'jan|jän|ene|gen|янв',
  'feb|fév|fev|фев',
  'mar|mär|maa|мар',
  'apr|avr|abr|апр',
  'may|mai|mag|mei|мая',
  'jun|juin|giu|июн',
  'jul|juil|lug|июл',
  'aug|aoû|ago|agu|авг',
  'sep|set|сен',
  'oct|okt|out|ott|окт',
  'nov|ноя',
  'dec|dez|déc|dic|des|дек',
].map((starts) => starts.split('|'));

export const YEAR_FIRST = /(?<!\d)((?:19|20)\d\d) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?:(?!\d)|(?=\d\d:))/;
export const MONTH_FIRST = /(?<![a-z])([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? ((?:19|20)\d\d)(?!\d)/i;
export const DAY_FIRST =
  /(?<!\d)(\d\d?)(?:st|nd|rd|th|er|\.)?[ -](?:de |of )?([a-zà-ÿа-я]{3,10})[.,]{0,2}[ -](?:de )?((?:19|20)\d\d)(?!\d)/i;
export const ALL_NUMBERS = /(?<![\d.])(\d\d?)([./-])(\d\d?)\2((?:19|20)\d\d)(?!\d)/;

/** A date that will be wrong by tomorrow, such as "2 hours ago". */
export const RELATIVE_DATE = words({
  en: /\b(?:\d+|an?|one) ?[a-z]{1,7}\.? ago\b|^\d+ ?(?:[smhdwy]|mo|min|hr|yr)s?$|\b(?:yesterday|today|just now)\b/,
  de: /\bvor \d/,
  es: /\bhace \d/,
  fr: /\bil y a \d/,
  zh: /(?:秒|分钟|小时|天|周|月|年)前|[昨今前]天|刚刚/,
});
/** A date that names no one day, because the order of day and month is open or a part is missing. */
export const VAGUE_DATE = words({
  any: /\b\d\d?([./-])\d\d?\1\d\d(?:\d\d)?\b|\b\d\d-\d\d(?= \d\d:)/,
  en: /\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6}\.? (?:\d{4}|'\d\d|\d\d?(?:,? '\d\d)?)\b/,
  zh: /\d\d?月\d\d?日/,
});
/** Every written date has one of these, and the test for them is quick. */
export const DATE_HINT = /\d|day|now|ago|[天刚]/i;

/** The label of a date that is neither that of publication nor that of an update. */
export const OTHER_DATE = words({
  en: /\bjoin(?:ed| date)|regist(?:ered|rat|riert)|member since|last (?:seen|active|visit|reply|post)|expires|deadline|\b(?:born|died|founded)\b/,
  zh: /注册|最后登录|出生/,
});
export const UPDATED = words({
  en: /updated|modified|reviewed|edited|last edit|revised/,
  zh: /更新|修改|编辑于|最后编辑/,
});
export const UPDATED_META_NAME = /modif|updat|revis/;
const PUBLISHED = anyOf({ en: /published|posted/, zh: /发[布表文]/ });
/** Captures the text after "published", where a line gives the update first. */
export const AFTER_PUBLISHED = pattern`${PUBLISHED}(.*)`;
/** A word of a sentence that dates the page itself. */
export const ABOUT_PUBLICATION = pattern`${PUBLISHED}|${UPDATED.source}|${anyOf({
  en: /written|asked|submitted/,
  de: /veröffentlicht|geschrieben|aktualisiert/,
  fr: /publié|mis à jour/,
  es: /publicad|actualiz/,
})}`;
/** The words that lead up to a date in a sentence, which no label does: three in lower case, or a Chinese preposition. */
export const BEFORE_DATE_IN_SENTENCE = /(?: [a-zà-ÿ]{2,}){3} $|[\u4e00-\u9fff][于於在从從至到] ?$/;
/** The label of a table's row that holds the page's own date. */
export const PUBLICATION_LABEL = pattern`${PUBLISHED}|${anyOf({ en: /publi|post|creat|submit|^date\b/, de: /datum/, zh: /^(?:时间|日期)/ })}`;

/** A count of views or likes, or a relative date. Stored page identities leave out such lines, so it must not change. */
export const CHANGING_COUNT =
  /\d\S{0,2} ?(?:views?|reads?|likes?|comments?|replies|shares?|points?)\b|\b(?:views|reads|likes|comments)\W{1,2}\d|\w ago\b|(?:阅读|閱讀|浏览|瀏覽|评论|評論|点击|赞|讚)[^\d，]{0,3}\d|\d ?(?:次?(?:阅读|浏览)|条评论|(?:秒|分钟|小时|天)前)/i;

/** A meta tag or a key of JSON-LD with such a name may hold a date. */
export const DATE_KEY_NAME = /date|time|issued|created|modified|published/i;
