import { anyOf, pattern, unicodePattern, words } from './pattern.ts';

const BY = { de: /[Vv]on/, fr: /Par/, es: /Por/, id: /Oleh/, ru: /Автор/ };
const CHINESE_AUTHOR = '作者|撰文|记者|記者';
const COLON = '[:：/／|丨]';

/** "By" in the middle of a line. It minds case, since "by" in lower case is also a word of any sentence. */
export const BY_IN_LINE = new RegExp(
  String.raw`(?:^|[|·•,\d]\s*|\b(?:[Ww]ritten|[Pp]ost(?:ed)?|[Pp]ublished|[Ww]ords|[Tt]ext|[Ss]tarted) )${anyOf({ en: /[Bb]y|BY|Authors?(?= ?:)/, ...BY })}(?: ?: ?| )(?=[^\sa-z]|\S+(?: [|·•»]|$))`,
);
export const BY_IN_CHINESE_LINE = pattern`(?:${CHINESE_AUTHOR}|(?:^|\s)文) ?${COLON} ?|(?:^|[\s（(]|本报)(?:${CHINESE_AUTHOR}) `;
const BY_LABEL = `${anyOf({
  en: /(?:(?:written|posted|published|words|text|story|article|authored|created|submitted|started|reply|post|comment) )?by|authors?/,
  ...BY,
})}|${CHINESE_AUTHOR}|文`;
/** The label before a name at the start of a line, and the same label on a line of its own. */
export const BEFORE_NAME = pattern`^(?:${BY_LABEL})(?:\s*${COLON}\s*|\s+)`;
export const BY_ALONE = pattern`^(?:${BY_LABEL}) ?[:：]?$`;

/** These follow "By" in a deadline, a way of travel or a way of sorting, and are no names. */
export const NOT_AFTER_BY = pattern`^${anyOf({
  en: /(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:jan|febr)uary|march|april|may|ju(?:ne|ly)|august|(?:septem|octo|novem|decem)ber|spring|summer|autumn|fall|winter|christmas|easter|tomorrow|midnight|noon|default|hand|car|bus|train|air|e-?mail|phone|date|name|category|topic|the numbers/,
})}\W*$`;

/** The start of whatever follows an author's name on its line. */
export const AFTER_NAME = words({
  any: /\s*[|·•｜丨/(（]|\s[-–—]\s|: /,
  en: /\s(?:on|in|at|for|posted|published|updated|last updated|reviewed|edited|follow)\b|\s\d+ min|\.\s(?:reviewed|edited)/,
  zh: /\s?(?:来源|來源|编辑|編輯|责任编辑|责编|发布|發布|时间|日期|浏览|阅读|点击|发表于)/,
});
export const JOB_TITLE =
  /, [^,]*\b(?:editor|writer|reporter|correspondent|columnist|director|manager|expert|founder|ceo|contributor)\b.*/i;
/** A credit for other work than the writing. */
export const OTHER_CREDIT = /^(?:\w+ )?(?:reviewed|edited|(?:fact.)?checked|photo\w*|image\w*|illustrat\w+)\b/i;

/** An address, a placeholder, a notice or the makers of the site's program, in a field that should hold a name. */
export const NOT_AN_AUTHOR = words({
  programs: /^discuz! team|^phpwind/,
  any: /^(?:https?:|www\.|\/|[\s\d!-@[-`{-~\u2000-\u206f\u3000-\u303f\uff00-\uff20]+$)|[{}<>:：]|@\w+\./,
  en: /^(?:admin(?:istrator)?|unknown|anonymous|null|undefined|authors?|(?:\w+ )?by|user)$/,
  zh: /^(?:佚名|未知|匿名|管理员|本站)$|版[权權]|[声聲]明/,
});
/** A word that labels around a byline have, and names do not. */
export const LABEL_WORD = words({
  en: /\b(?:about|authors?|writer|editor|contributor|comments?|reviews?|share|follow|profile|posts?|articles?|read|view|more|mon|tue|wed|thu|fri|sat|sun)\b/,
  zh: /关注|分享|手机/,
});
/** A word that a name, or a list of names, may have in lower case. */
export const PARTICLE = /^(?:and|und|et|y|e|d[aeiu]|de[lnr]|v[ao]n|l[ae]|bin|al|ter)$/;
/** `Marlow, Ada`, but not `King, Jr.` */
export const FAMILY_NAME_FIRST = /^([^,]+)[,，] ?((?!(?:Jr|Sr|Ph\.?D|M\.?D|Inc|Ltd|LLC|I+)\b)[^,]+)$/;
export const BETWEEN_NAMES =
  /(?:,| and| &| und| et) (?:and |& )?|\s*[、，;；]\s*|(?<=[\u4e00-\u9fff])[ ,](?=[\u4e00-\u9fff]{2})/;

/** The start of a line that credits or dates the page from below its text. */
export const SIGN_OFF = new RegExp(
  `^${anyOf({
    en: /(?:Written|Text|Words|Article) [Bb]y|Published(?: [Oo]n|:)|Posted on|(?:Page l|L)ast (?:[Uu]pdated|modified)/,
    zh: /作者[:：]|发布时间/,
  })}`,
);
/** The same as a label on a line of its own, with the name or the date on the next. */
export const SIGN_OFF_LABEL = pattern`^${anyOf({
  en: /(?:written|text|words|article) by|author|publish(?:ed(?: on)?| date)/,
  zh: /作者|发布(?:时间|日期)/,
})} ?[:：]?$`;
/** Two or three words with capitals, as most people's names are written. */
export const FULL_NAME = unicodePattern`^\p{Lu}[\p{Ll}'’-]+\p{L}*(?: \p{Lu}\.)?(?: \p{Lu}[\p{L}'’-]*\p{Ll}){1,2}$`;
/** A word of a line that says who wrote a text, when, or where it is filed. */
export const DATELINE = words({
  any: /\b(?:19|20)\d\d\b|\d:\d\d/,
  en: /^(?:by|filed under|posted in)\b|^(?:tags?|categor\w+) ?:|min(?:ute)?s? read/,
  de: /^von\b|^(?:kategor\w+|schlagw\S+) ?:/,
  fr: /^par\b/,
  es: /^por\b/,
  nl: /^door\b/,
  zh: /作者|来源|记者|编辑|标签|关键词/,
});

/** A line of a member's profile that counts the followers. */
export const FOLLOWERS = words({
  en: /\d\S* followers\b|^followers\W*\d/,
  zh: /\d\S? ?(?:粉[丝絲]|关注者)|^(?:粉[丝絲]|关注者)\W*\d/,
});

export const AUTHOR_NAME = /author(?!iz|it)|byline|writer|user-?name|nickname|(?:^|[\s_-])poster(?:\s|$)/i;
/** The name or the address of a topic, which may look like a person's name. */
export const TOPIC_NAME = /categor|topic|section|(?<![a-z])tags?(?![a-z])|breadcrumb|kicker|eyebrow|credit|caption/i;
export const AUTHOR_ADDRESS = /\/(?:authors?|contributors?|writers?)\/./;
