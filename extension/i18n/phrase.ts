import type messages from '../../public/_locales/en/messages.json';

export type MessageKey = keyof typeof messages;

/** Something to tell the user, not yet in any language. It is plain data, so it can be compared and sent. */
export interface Phrase {
  /** Its key in the locales. */
  code: MessageKey;
  args: (string | number | Phrase)[];
}

export function phrase(code: MessageKey, ...args: Phrase['args']): Phrase {
  return { code, args };
}

export function isSamePhrase(one: Phrase, other: Phrase): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
