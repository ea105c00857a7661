import { anyOf, pattern } from './pattern.ts';

/** Captures the opening bracket and the label of a footnote's reference, such as `[12]` or `*`. */
export const FOOTNOTE_MARKER =
  /^([[(（【〔]?) ?((?:(?:note|nb|fn|n|注|註|注释) ?)?\d{1,4}|[a-z]|[ivx]{1,5}|[*†‡§◊]{1,3}|[①-⑳])(?::\d+)? ?[\])）】〕]?$/i;
/** The text of a button that opens a hidden footnote. It is stricter, since other buttons have letters too. */
export const FOOTNOTE_BUTTON = /^[[(（]?(?:\d{1,4}|[*†‡注①-⑳])[\])）]?$/;
export const FOOTNOTE_NAME = /(?:foot|end|side|margin)-?note|littlefoot|annotation|^fn/i;
export const FOOTNOTE_BOX_NAME = /(?:^|\s)(?:footnotes|doc-endnotes)(?:\s|$)/;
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

/** A footnote that stands in its sentence. The second pattern is sure enough for one that has no number. */
export const INLINE_NOTE_NAME = /(?:foot|side|margin)[-_]?note|(?:^|\s)(?:aside|column-margin)(?:\s|$)/i;
export const MARGIN_NOTE_NAME = /(?:^|\s)(?:(?:foot|side|margin)[-_]?note|aside|column-margin)(?:\s|$)/i;
/** Markup that says outright that a link or its target is a footnote or a source. */
export const FOOTNOTE_TARGET_NAME = /(?:foot|end)-?note|noteref|(?<![a-z])(?:fn|ftn|edn|bib)|cit(?:e|ation)/i;

/** The id of a numbered part of a text, and the word that comes before a link to one. */
export const CROSS_REFERENCE_TARGET_NAME =
  /^(?:eqn?|equation|fig(?:ure)?|tab(?:le)?|tbl|sec(?:tion)?|thm|theorem|lem(?:ma)?|lst|listing|step)[-_:.\d]/i;
export const CROSS_REFERENCE_LEAD = pattern`${anyOf({
  en: /\b(?:eq(?:n|uation)?|formula|fig(?:ure)?|table|sec(?:tion)?|chapter|appendix|theorem|lemma|definition|listing|algorithm|example|step)s?\.?/,
  de: /gleichung|abbildung|abb\.|tabelle|abschnitt/,
  fr: /équation|tableau/,
  es: /ecuación|figura|tabla|sección/,
  zh: /[式图圖表第]|方程|定理|引理|步骤/,
  ja: /図/,
})}\s*[(（]?$`;
