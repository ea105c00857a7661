import { t, translate } from '../i18n/translate.ts';
import type { MessageKey, UiMessage } from '../i18n/ui-message.ts';
import type { View } from '../messaging/page-api.ts';
import type { Problems, SaveOutcome, SaveResult, SaveStatus } from '../messaging/save-result.ts';

const OUTCOME_LABELS: Record<SaveOutcome, MessageKey> = {
  copied: 'outcomeCopied',
  stored: 'outcomeSaved',
  'handed-over': 'outcomeSent',
};

const MAX_NAMED_PROBLEMS = 3;

/** Returns a label that is short enough for a button. */
export function outcomeLabel({ outcome }: Pick<SaveResult, 'outcome'>): string {
  return t(OUTCOME_LABELS[outcome]);
}

/** Describes what "Remember" would store, and how many corrections it would miss. */
export function describePlan({ toRemember, pageOnly }: Pick<View, 'toRemember' | 'pageOnly'>): string {
  const stored = toRemember.length > 0 ? t('plan', toRemember.map(translate).join(' ')) : '';
  const rest = pageOnly > 0 ? t(pageOnly === 1 ? 'pageOnlyOne' : 'pageOnly', pageOnly) : '';
  return `${stored} ${rest}`.trim();
}

/** Describes a save in one line, for the badge's tooltip and the bar. */
export function describeStatus(status: SaveStatus): string {
  if ('error' in status) return translate(status.error);
  if (!('result' in status)) return t('moved' in status ? 'movedToTab' : 'saveCancelled');
  const { summary, warnings, problems = [] } = status.result;
  return [...[summary, ...warnings].map(translate), ...problems.map(describeProblems)].join(' ');
}

function describeProblems({ title, items }: Problems): string {
  const named = items.slice(0, MAX_NAMED_PROBLEMS).map(({ subject }) => describeSubject(subject));
  const rest = items.length - named.length;
  return `${translate(title)}: ${[...named, ...(rest > 0 ? [t('moreProblems', rest)] : [])].join(' ')}`;
}

export function describeSubject(subject: string | UiMessage): string {
  return typeof subject === 'string' ? subject : translate(subject);
}
