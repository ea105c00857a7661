import browser from 'webextension-polyfill';
import { faultOf } from './errors.ts';
import type { MessageKey, Phrase } from './phrase.ts';

/** A message in the browser's language. Numbers are written as that language writes them. */
export function t(key: MessageKey, ...args: Phrase['args']): string {
  const texts = args.map((arg) => (typeof arg === 'object' ? inWords(arg) : arg.toLocaleString(language())));
  return browser.i18n.getMessage(key, texts);
}

export function inWords({ code, args }: Phrase): string {
  return t(code, ...args);
}

export function describeError(error: unknown): string {
  return inWords(faultOf(error));
}

/** The language of the messages in use, which is English where Pith lacks the browser's own. */
export function language(): string {
  return browser.i18n.getMessage('language');
}
