import browser from 'webextension-polyfill';
import type messages from '../../public/_locales/en/messages.json';

export type MessageKey = keyof typeof messages;

/** A message in the browser's language. Numbers are written as that language writes them. */
export function t(key: MessageKey, ...values: (string | number)[]): string {
  return browser.i18n.getMessage(
    key,
    values.map((value) => (typeof value === 'number' ? value.toLocaleString(language()) : value)),
  );
}

/** The language of the messages in use, which is English where Pith lacks the browser's own. */
export function language(): string {
  return browser.i18n.getMessage('language');
}
