import type { MessageKey } from '../i18n/phrase.ts';
import { t } from '../i18n/translate.ts';

const XHTML = 'http://www.w3.org/1999/xhtml';

export function create(
  tag: string,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElement {
  const element = document.createElementNS(XHTML, tag) as HTMLElement;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(name: MessageKey, action: () => void): HTMLButtonElement {
  const element = create('button', { type: 'button', name }, t(name));
  element.addEventListener('click', action);
  return element as HTMLButtonElement;
}

/**
 * Outside an open modal dialog nothing can be clicked, and only the top layer is above everything.
 * Tells whether `host` had to be moved.
 */
export function raise(host: HTMLElement): boolean {
  const dialogs = [...document.querySelectorAll('dialog:modal')];
  // Of several, the one on top has the focus.
  const top = dialogs.findLast((dialog) => dialog.matches(':focus-within')) ?? dialogs.at(-1);
  const home = top ?? document.documentElement;
  if (host.parentNode === home && host.matches(':popover-open')) return false;
  host.popover = 'manual';
  home.append(host);
  host.showPopover();
  return true;
}
