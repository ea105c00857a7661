import type { MessageKey } from '../i18n/phrase.ts';

export interface Notice {
  text: string;
  /** In small print, on a line of its own. */
  detail?: string;
  isWarning?: boolean;
  /** Its actions are the answers, on a line of their own. */
  isQuestion?: boolean;
  /** Each key is the button's label and its name. */
  actions?: Partial<Record<MessageKey, (() => unknown) | false>>;
}
