import { anyOf, pattern } from './pattern.ts';

/** Captures the opening bracket and the label of a footnote's reference, such as `[12]` or `*`. */
export const FOOTNOTE_MARKER =
  /^([[(（【〔]?) ?((?:(?:note|nb|fn|n|注|註|注释) ?)?\d{1,4}|[a-z]|[ivx]{1,5}|[*†‡§◊]{1,3}|[①-⑳])(?::\d+)? ?[\])）】〕]?$/i;
/** The text of a button that opens a hidden footnote. It is stricter, since other buttons have letters too. */
export const FOOTNOTE_BUTTON = /^[[(（]?(?:\d{1,4}|[*†‡注①-⑳])[\])）]?$/;
export const FOOTNOTE_NAME = /(?:foot|end|side|margin)-?note|littlefoot|annotation|^fn/i;
/** These are enough to tell a footnote where a marker already links to it. */
export const FOOTNOTE_HINT_NAME = /foot|note|fn|ftn|edn|cite|ref/i;
export const FOOTNOTE_WRAPPER_NAME = /^(?:ftn|edn|sdfootnote)|^footnote(?:\s|$)/;
export const SIDENOTE_NAME = /sidenote|marginnote/;
export const SIDENOTE_TOGGLE_CLASS = 'margin-toggle';

export const BACKLINK_TEXT = pattern`^${anyOf({ any: /[↩↵↑^⤴⏎←]/, en: /back$|return$/, zh: /返回/ })}`;
export const BACKLINK_NAME = /back-?(?:link|ref)|reversefootnote|footnote-(?:back|return|number)|fn-?back|^label$/i;
export const BACKLINK_ADDRESS = /(?:fn|ftn|edn|cite)_?ref/;

/** The heading of a list of sources. */
export const SOURCES_LABEL = pattern`^${anyOf({
  en: /references?|sources?|bibliography|works cited|(?:foot|end)?notes/,
  de: /quellen/,
  fr: /références/,
  es: /referencias/,
  zh: /参考(?:文献|资料|链接|来源)?|參考(?:文獻|資料)|注释|脚注/,
  ja: /出典/,
})}\W{0,2}$`;
