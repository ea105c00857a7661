import { NEXT } from './pagers.ts';
import { anyOf, pattern } from './pattern.ts';

/** The whole text of a control that only folds or unfolds something. */
export const TOGGLE_LABEL = pattern`^[[(（【]? ?${anyOf({
  en: /show|hide|expand|collapse|(?:un)?fold|toggle/,
  de: /(?:aus|ein|auf|zu)klappen|anzeigen|verbergen/,
  fr: /afficher|masquer|développer|replier/,
  es: /mostrar|ocultar|expandir|contraer/,
  ru: /показать|скрыть|развернуть|свернуть/,
  zh: /展[开開]|折[叠疊]|摺疊|收起|[显顯]示|[隐隱]藏/,
  ja: /非?表示|隠す|折り畳む/,
})} ?[\])）】▼▲▾▴]?$`;

export const TOOLTIP_NAME = /tool-?tip|popover|glossary|(?<![a-z])tip(?:text)?(?![a-z])/i;

/** The box that holds a presentation's slides. */
export const DECK_NAME = /(?:^|\s)(?:slides|(?:slide-?)?deck(?:-container)?|impress|presentation)(?:\s|$)/i;
/** A part of a slide that appears on the next click. */
export const SLIDE_STEP_NAME = /(?:^|\s)(?:fragment|substep|incremental|next|slidev-vclick-target)(?:\s|$)/;
export const NEXT_SLIDE_LABEL = pattern`^(?:[›>»→❯▶]$|(?:go to )?${NEXT})`;
