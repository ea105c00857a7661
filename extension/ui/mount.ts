import { type ComponentChild, render } from 'preact';
import { language } from '../i18n/translate.ts';

// Set any later, the browser would offer to translate the page.
document.documentElement.lang = language();

export function mount(content: ComponentChild): void {
  render(content, document.body);
}
