import { type ComponentChild, render, type VNode } from 'preact';
import { language } from '../i18n/translate.ts';

// If the language were set any later, the browser would offer to translate the page.
document.documentElement.lang = language();

export function mount(content: ComponentChild): void {
  render(content, document.body);
}

export function PageTitle({ text }: { text: string }): VNode {
  return (
    <h1>
      <img src="/icons/128.png" alt="" width="30" height="30" />
      {text}
    </h1>
  );
}
