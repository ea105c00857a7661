import type messages from '../../public/_locales/en/messages.json';

export type MessageKey = keyof typeof messages;

/** A text for the user, before translation. It is plain data, so it can be compared and sent between contexts. */
export interface UiMessage {
  /** The key in `public/_locales`. */
  code: MessageKey;
  args: (string | number | UiMessage)[];
}

export function uiMessage(code: MessageKey, ...args: UiMessage['args']): UiMessage {
  return { code, args };
}

/** The member order is fixed here, because sending an object between contexts may change it. */
function keyOf(each: UiMessage): string {
  return JSON.stringify(each, ['code', 'args']);
}

/** Removes duplicates, and keeps the first of each. */
export function distinct(all: UiMessage[]): UiMessage[] {
  const keys = all.map(keyOf);
  return all.filter((_, index) => keys.indexOf(keys[index] as string) === index);
}
