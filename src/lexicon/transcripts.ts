// The words that tell a transcript from other lists of times.
import { anyOf, pattern, unicodePattern, words } from './pattern.ts';

const TRANSCRIPT = anyOf({
  en: /transcript(?:ion)?s?/,
  de: /transkript(?:ion)?/,
  es: /transcripci[oó]n/,
  pt: /transcrição/,
  it: /trascrizione/,
  ru: /расшифровк[аиу]|стенограмм[аыу]/,
  zh: /(?:文字|逐字|[讲講文])稿|字幕列表|[转轉](?:[写寫]|[录錄])(?:文[稿本字])?|文字(?:[记記][录錄]|[实實][录錄]|版)/,
  ja: /文字起こし|書き起こし/,
  ko: /스크립트|대본/,
});

const LABEL_ENDING = '[ :：▾▼›>+]*$';
const RECORDING = anyOf({
  en: /(?:(?:the|full|video|audio|episode|interactive|auto-generated) ){0,2}/,
  zh: /(?:完整|[视視][频頻]|影片|音[频頻]|[节節]目|本期|AI ?){0,2}/,
});

export const TRANSCRIPT_WORD = pattern`${TRANSCRIPT}`;
/** The whole text of a transcript's heading, or of its tab. */
export const TRANSCRIPT_LABEL = pattern`^${RECORDING}${TRANSCRIPT}(?: ?[(（].{1,30}[)）])?${LABEL_ENDING}`;
/** The whole text of a control that opens a transcript. */
export const SHOW_TRANSCRIPT_LABEL = pattern`^${anyOf({
  en: /(?:show|open|view|read|see|toggle|expand) /,
  fr: /(?:afficher|voir|lire) la /,
  es: /(?:mostrar|ver|mostra) (?:la )?/,
  ru: /показать /,
  zh: /(?:显示|顯示|查看|[打展][开開]|開啟|阅读|閱讀|[内內]容)/,
})}?${RECORDING}${TRANSCRIPT}${anyOf({ de: / anzeigen/, ja: /を表示/, ko: / (?:표시|보기)/ })}?${LABEL_ENDING}`;
export const TRANSCRIPT_NAME = /transcript|subtitle[-_]?(?:list|panel)|(?<![a-z])cues?(?![a-z])/i;

/** The heading of a list of chapters or of songs. */
export const CHAPTERS_LABEL = pattern`^\W*${anyOf({
  en: /chapters?|time ?(?:stamps|codes|line)|key moments|in this (?:video|episode)|(?:track|set) ?list|outline|topics/,
  de: /kapitel/,
  fr: /chapitres/,
  es: /capítulos/,
  zh: /(?:[视視][频頻]|影片|本期)?(?:章[节節]|[时時][间間][轴軸线線戳]|目[录錄]|曲目|看[点點])/,
  ja: /チャプター|目次/,
})}${LABEL_ENDING}`;
export const CHAPTERS_NAME = /chapter|marker|tracklist/i;

/** The heading of what viewers have written while watching. */
export const CHAT_LABEL = words({ en: /\bchat\b/, zh: /[弹彈]幕|聊天/ });
export const CHAT_NAME = /(?<![a-z])chat(?![a-z])|danm[au]/i;

/** The heading of other timed lines that nobody has spoken, such as a reporter's or those of a programme. */
export const NOT_SPEECH_LABEL = words({
  en: /\b(?:comments?|live (?:blog|updates|coverage)|schedule|timetable|agenda|results|change ?log)\b/,
  zh: /[评評][论論]|留言|日程|[议議]程|[时時]刻表|[节節]目[单單表]|成[绩績]|文字直播/,
});
export const NOT_SPEECH_NAME = /comment|live-?blog|schedule|timetable|playlist|related/i;

/** The attributes in which a line of a transcript keeps its start. */
export const START_ATTRIBUTES = ['data-start', 'data-start-time', 'data-begin', 'data-time', 'data-timestamp'];

/** A full stop after one of these ends no sentence. */
export const ABBREVIATION = unicodePattern`(?:^|\s)(?:Mrs?|Ms|Dr|Prof|St|vs|e\.g|i\.e|\p{Lu})\.$`;

/** The label or the address of a track that has pictures, or only the words of signs and of foreign speech. */
export const NOT_SPEECH_TRACK = /thumb|sprite|storyboard|\bforced\b/i;
