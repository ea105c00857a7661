import type { MessageKey } from '../i18n/phrase.ts';
import { inWords, t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import type { SaveOutcome, SaveResult } from '../messaging/save-result.ts';

const WORDS: Record<SaveOutcome, MessageKey> = {
  copied: 'copied',
  stored: 'saved',
  'handed-over': 'handedOver',
};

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

export function inOneLine({ summary, warnings }: Pick<SaveResult, 'summary' | 'warnings'>): string {
  return [summary, ...warnings].map(inWords).join(' ');
}
