// The `_NAME` patterns here are tested on an element's names as words, in which a comma ends each name.
import { anyOf, pattern, unicodePattern, words } from './pattern.ts';

/** The word for comments, in the scripts that have spaces between words and in those that have none. */
export const COMMENTS = {
  spaced: anyOf({ en: /comments?\b|responses|replies/, de: /kommentar/, fr: /commentaires\b/, es: /comentarios\b/ }),
  unspaced: anyOf({ zh: /[评評][论論]|留言|跟帖/, ja: /コメント/ }),
};
const POSTS = anyOf({
  en: /comments?|repl(?:y|ies)|answers?|posts?|messages?|responses?|items?/,
  zh: /回复|评论|回答|消息|跟[帖贴]/,
});

/** A control that loads more of a thread. */
export const LOAD_MORE = pattern`^\W*(?:(?:load|show|view|see) (?:\d+ )?(?:more|all|older|previous|earlier|hidden)(?: \d+)? ${POSTS}|load more|\d+ (?:more|hidden) ${POSTS}|continue this thread)|(?:查看|展开|显示|加载)(?:全部|更多|其他|剩余|更早).{0,8}${POSTS}|加载更多|还有 ?\d+ ?条`;
/** Captures the number of replies that a thread says it has. */
export const REPLY_COUNT = pattern`^(?:all |共 ?)?(\d[\d,]*) ?${anyOf({ en: /comments|replies|answers/, zh: /[个条](?:回答|评论|回复)/ })}`;
/** A line between posts that records a change, such as a new label. */
export const EVENT_NAME = /\b(?:event|system note|system message|small action),/;
/** A version number, as in the heading of a release. */
export const VERSION = /(?<![\d.])\d{1,3}\.\d+/;
/** The box that shows how far down a long thread the reader is. */
export const PROGRESS_NAME = /timeline|progress/;

export const FORUM_ADDRESS =
  /\/\/[^/]*(?:forum|bbs)|\/(?:forums?|bbs|threads?|questions?|discussions?|issues|pulls?|merge_requests|comments)\/.|\/thread-\d|(?:view|show)(?:thread|topic)\b|[?&]tid=\d/;
export const PROFILE_ADDRESS =
  /(?:\/|^)(?:(?:u|users?|members?|people|profiles?|authors?|space)(?:[/?-]|\.php|\.aspx?)|[~@]\w)|(?:view|action=|\b)profile\b|[?&;](?:u(?:id)?=\d|user_?(?:id|name)?=|showuser=)/i;
/** The address of one post on a social site, such as X, Mastodon, Bluesky, Threads, Instagram or Weibo. */
export const SOCIAL_POST_ADDRESS =
  /\/status(?:es)?\/\d|\/@[\w.@-]+\/(?:post\/|\d{3})|\/profile\/[^/]+\/post\/|instagram\.com\/(?:p|reel)\/|weibo\.(?:com|cn)\/(?:\d+|detail)\/\w/;
export const HANDLE = unicodePattern`(?:^|[\s(（])@[\p{L}\d_]`;
export const EMBEDDED_POST_NAME = /\b(?:tweet|toot|embed)\b/;
/** A link to a post, or one that runs a script, stays in the thread. */
export const POST_ADDRESS = /#.*\d|comment|^javascript/;

/** The singular names one comment, and the plural a list of them. */
const ONE_COMMENT = '(?:comment|answer|reply)';
export const ONE_COMMENT_NAME = pattern`\b${ONE_COMMENT}\b(?! list,)`;
/** The same as a whole class, which `comment-body` is not. */
export const ONE_COMMENT_CLASS = pattern`(?:^|\s)${ONE_COMMENT}(?:[-_]item)?(?:\s|$)`;
export const REPLIES_BOX_NAME = /repl(?:y|ies)|child|nested|sub|indent/;
export const DEPTH_NAME = /\b(?:depth|level|indent)-?(\d+)/;
/** A side box whose posts are on other pages. */
export const LATEST_POSTS_NAME = /, (?:aside box|side ?bar),|\b(?:recent|latest) ?(?:comments|posts|replies)/;
export const QUOTATION_NAME = /(?<!select(?: to)?|has|multi) (?:block)?quote(?: box| block| container)?,/;
export const ATTACHMENT_NAME = /attach|enclosure|\b(?:files?|gallery|poll|photos|images|media|pattl)\b/;
export const SIGNATURE_NAME = /signature|, sign?,/;
/** These are no part of a post's text, even where they stand inside it. */
export const NEVER_TEXT_NAME = pattern`${SIGNATURE_NAME.source}|avatar|\blast ?edit,`;
/** These stand around a post's text. */
export const POST_BOILERPLATE_NAME =
  /\b(?:reactions?|ratelog|likes?|votes?|voting|voters|share|actions?|controls?|buttons?|toolbar|menu|tags|taglist|edited|modified|meta|rank|badges?|stats|statistics|user ?info|(?:post)?profile|footer|ads?|advert\w*)\b/;

export const AVATAR_NAME = /avatar/;
export const PERSON_NAME = /author|user/;
export const POSTER_NAME =
  /(?:user|nick|display|screen|member|author|poster|sender) ?name|\b(?:author|authi|nick|poster|commenter|sender|fn|creator|by|\w{0,2}user)(?: link)?,/;
/** Every class that `POSTER_NAME` matches has one of these, and the test for them is quick. */
export const POSTER_HINT_NAME = /name|user|auth|nick|poster|commenter|sender|creator|\b(?:fn|by)\b/i;
/** These stand beside a poster's name, and are none. */
export const BESIDE_POSTER_NAME =
  /avatar|\b(?:rank|badges?|flair|mention|(?:user|job) title|reputation|group|stats?|signature)\b/;
export const BEFORE_POSTER = pattern`^${anyOf({
  any: /[-–—@]/,
  en: /(?:(?:posted|written|submitted|reply|post|comment) )?by\b|from:/,
  zh: /作者[:：]?/,
})}\s*`;
const SAYS = anyOf({ en: /says|said|wrote|writes|commented|replied|responded/ });
export const AFTER_POSTER = pattern`(?:\s+(?:${SAYS}|on)\b|\s*(?:[:：·•|»,]|说[:：道]|发表于)).*$`;
/** A post's number, a label or a sentence, in the place of a poster's name. */
export const NOT_A_POSTER = pattern`[!?。！？，]|^${anyOf({
  any: /#.*|\d+ ?[#F]/,
  en: /post|reply|posts|joined|by|from|profile|view profile|follow|quote|share|op|re|posted|original poster|last (?:edited|post|reply)|advertisement|find|author|members?/,
  zh: /\d+ ?[楼樓]|[楼樓]主|沙[发發]|板凳|地板|作者|回[复覆]|关注|[发發]表[于於]|[来來]自.*|只看.*|.序[浏瀏][览覽]|[显顯]示全部.*|[阅閱][读讀]模式/,
})}$`;
/** The words before the name of someone who edited a post or answered it last. */
export const BEFORE_OTHER_POSTER = words({
  en: /^edited\b.{6,30}$|(?:edit|last (?:post|reply)).{0,40}\bby\W*$/,
  zh: /最后由\s*$|编辑[:：]\s*$/,
});
export const EDIT_NOTE = words({ en: /^(?:last edit(?:ed)?\b.*\d|edited (?=.*\d).*\bby\b)/, zh: /^本帖最后由/ });
/** The text of a link to one post, which is often its number. */
export const POST_LINK = pattern`^${anyOf({ any: /#\s?\d*|\d+ ?#/, en: /(?:perma-?)?link/, zh: /\d+ ?[楼樓]|链接/ })}$`;
/** A hashtag such as `#2024` reads like a post's number. */
export const TAG_ADDRESS = /\/(?:hash)?tags?\//;
export const POST_LINK_NAME = /permalink/i;

export const VOTES_NAME = /\b(?:score|(?:up)?vote(?:s|rs?)?|points)\b/;
/** These count the poster's votes, or those against the post. */
export const OTHER_VOTES_NAME = /reputation|karma|\b(?:user|author|hidden|dislikes|down)\b/;
/** Captures a number of votes. */
export const VOTES = /^(?:赞同 ?)?([-−+]?\d[\d,.]*[k万]?)(?: ?(?:points?|(?:up)?votes?|票|人?赞同.*))?$/i;
export const ACCEPTED_NAME = /(?<!not |un|has )\b(?:accepted|best answer|(?:is|post|message) solution)\b/;
export const ACCEPTED_LABEL = pattern`^[✓✔✅ ]*${anyOf({
  en: /accepted(?: answer| solution)?|best answer|(?:marked as )?solution|marked as answer/,
  zh: /最佳答案|已?被?采纳(?:的?[回答]+案?)?/,
})}$`;

/** The words that a chat's markup uses for a turn, and for each side. */
export const CHAT_TURN = '(?:message|msg|turn|bubble|query|prompt|response|reply|chat)';
export const CHAT_SIDES = { user: '(?:user|human)', assistant: '(?:assistant|bot|ai|model|agent)' };
/** The end of a label such as "Ada said". */
export const SAID = pattern`\s${SAYS}\b|说[:：]?$`;
