import type { MessageKey, Phrase } from '../i18n/phrase.ts';
import { inWords, t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import type { Attempt, Problems, SaveOutcome, SaveResult } from '../messaging/save-result.ts';

const WORDS: Record<SaveOutcome, MessageKey> = {
  copied: 'copied',
  stored: 'saved',
  'handed-over': 'handedOver',
};

const NAMED_IN_A_LINE = 3;

/** Short enough for a button. */
export function inOneWord({ outcome }: SaveResult): string {
  return t(WORDS[outcome]);
}

/** What Remember would store, and what it would not. */
export function describePlan({ toRemember, pageOnly }: Pick<View, 'toRemember' | 'pageOnly'>): string {
  const stored = toRemember.length > 0 ? t('plan', toRemember.map(inWords).join(' ')) : '';
  const rest = pageOnly > 0 ? t(pageOnly === 1 ? 'pageOnlyOne' : 'pageOnly', pageOnly) : '';
  return `${stored} ${rest}`.trim();
}

/** For the badge's tooltip and the bar. */
export function inOneLine(attempt: Attempt): string {
  if ('fault' in attempt) return inWords(attempt.fault);
  if (!('result' in attempt)) return t('movedToTab');
  const { summary, warnings, problems = [] } = attempt.result;
  return [...[summary, ...warnings].map(inWords), ...problems.map(listInOneLine)].join(' ');
}

function listInOneLine({ title, items }: Problems): string {
  const named = items.slice(0, NAMED_IN_A_LINE).map(({ subject }) => subjectInWords(subject));
  const rest = items.length - named.length;
  return `${inWords(title)}: ${[...named, ...(rest > 0 ? [t('leftOutMore', rest)] : [])].join(' ')}`;
}

export function subjectInWords(subject: string | Phrase): string {
  return typeof subject === 'string' ? subject : inWords(subject);
}
