import type { MessageKey } from '../i18n/phrase.ts';
import { inWords, t } from '../i18n/translate.ts';
import type { SaveOutcome, SaveResult } from '../messaging/save-result.ts';

const WORDS: Record<SaveOutcome, MessageKey> = {
  copied: 'copied',
  stored: 'saved',
  'download-started': 'downloaded',
  'handed-over': 'sent',
};

/** Short enough for a button. */
export function inOneWord({ outcome }: SaveResult): string {
  return t(WORDS[outcome]);
}

export function inOneLine({ summary, warnings }: Pick<SaveResult, 'summary' | 'warnings'>): string {
  return [summary, ...warnings].map(inWords).join(' ');
}
