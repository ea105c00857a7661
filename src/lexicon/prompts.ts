// The words by which a template's prompt asks for the user's own marks.
import { words } from './pattern.ts';

/** "Three highlights" and "the highlights of the match" are about the page. */
export const NAMES_HIGHLIGHTS = words({
  any: /\{\{\s*highlights\b/,
  en: /\b(?:my|(?:user|reader)['’]s) (?:own |\w+ and )?highlights?\b|\bthe highlights\b(?! (?:of|from|in)\b)|\bhighlighted\b/,
  zh: /高亮|[划劃画畫][线線]|[荧螢]光(?:[标標]示|[标標][记記])|我的?[标標][记記]/,
});

/** "The comments" are those of the page's readers, so the words must say whose they are. */
export const NAMES_COMMENTS = words({
  en: /\b(?:my|user['’]s) (?:own |highlights,? (?:and )?)?(?:comment|annotation|note)s?\b/,
  zh: /我(?:[写寫做加]?的)?(?:(?:高亮|螢光標示)[和与與及、])?(?:批[注註]|[评評][论論]|[注註][释釋解]|[笔筆][记記])/,
});
