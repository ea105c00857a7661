import { t } from '../i18n/translate.ts';
import type { MessageKey } from '../i18n/ui-message.ts';

export const BAR_TAG = 'pith-adjust-bar';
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

/** Puts `host` in the top layer, inside any modal dialog so that it stays clickable. Returns true if it moved. */
export function raiseToTop(host: HTMLElement): boolean {
  const dialogs = [...document.querySelectorAll('dialog:modal')];
  // If several dialogs are open, the topmost one has the focus.
  const top = dialogs.findLast((dialog) => dialog.matches(':focus-within')) ?? dialogs.at(-1);
  const home = top ?? document.documentElement;
  if (host.parentNode === home && host.matches(':popover-open')) return false;
  host.popover = 'manual';
  home.append(host);
  host.showPopover();
  return true;
}

/** Gives an element a style until the animation is cancelled. This changes no node or attribute. */
export function holdStyle(element: Element, style: PropertyIndexedKeyframes): Animation {
  const animation = element.animate(style, { fill: 'forwards' });
  animation.persist();
  return animation;
}

/** Matches Ctrl+Z or ⌘Z, also under Caps Lock and on a keyboard with no Latin letters. */
export function isUndoKey({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'z' : /^\p{L}$/u.test(key) && code === 'KeyZ';
  return isZ && (ctrlKey || metaKey) && !altKey && !shiftKey;
}
