import { type ComponentChild, render } from 'preact';
import { language } from '../i18n/translate.ts';

const LANGUAGE = language();

export function mount(content: ComponentChild): void {
  if (document.documentElement.lang !== LANGUAGE) document.documentElement.lang = LANGUAGE;
  render(content, document.body);
}
