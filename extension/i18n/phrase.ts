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
  return keyOf(one) === keyOf(other);
}

/** A message may reorder an object's members. */
function keyOf(each: Phrase): string {
  return JSON.stringify(each, ['code', 'args']);
}

/** The first of each. */
export function distinct(phrases: Phrase[]): Phrase[] {
  const keys = phrases.map(keyOf);
  return phrases.filter((_, place) => keys.indexOf(keys[place] as string) === place);
}
