import browser from 'webextension-polyfill';
import type { Mark } from '../../src/marks/types.ts';
import { uiMessageOf } from './errors.ts';
import type { MessageKey, UiMessage } from './ui-message.ts';

/** Translates a key into the browser's language, and formats numbers for that language. */
export function t(key: MessageKey, ...args: UiMessage['args']): string {
  const texts = args.map((arg) => (typeof arg === 'object' ? translate(arg) : arg.toLocaleString(language())));
  return browser.i18n.getMessage(key, texts);
}

export function translate({ code, args }: UiMessage): string {
  return t(code, ...args);
}

export function describeError(error: unknown): string {
  return translate(uiMessageOf(error));
}

/** Returns the language of the translations in use, which is English if Pith lacks the browser's language. */
export function language(): string {
  return t('language');
}

const FILE_NAME = /!\[[^\]]*\]\((?!data:)[^)\s?#]*\/([^/)\s?#]+)/;

/** Returns a mark's text. An image with no description is named by its file, or else by the words beside it. */
export function markLabel({ text, markdown = '', fragment }: Mark): string {
  if (text) return text;
  const name = FILE_NAME.exec(markdown)?.[1] ?? fragment.split(',').find((term) => !term.endsWith('-'));
  // Unlike `decodeURIComponent`, `URLSearchParams` does not throw on a name that is not UTF-8.
  return name
    ? t('imageNamed', new URLSearchParams(`name=${name.replaceAll('&', '%26')}`).get('name') ?? '')
    : t('image');
}
