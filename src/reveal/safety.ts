// Decides whether a control may be pressed. A fold that stays shut only keeps its warning, so any doubt means no.
import { ACTION_CHARACTERS, ACTION_NAME, ACTION_PHRASE, ACTION_WORD, INVITATION, QUESTION } from '../lexicon/reveal.ts';
import { API_OPERATION } from '../lexicon/structures.ts';
import { safeElement } from '../shared/dom-clobbering.ts';
import { attributeOf, chainOf, contentOf, targetOf } from './dom.ts';

/** A click on one of these, or on anything inside one, does more than disclose. */
const ACTING = [
  'input,select,textarea,option,label,:disabled,[aria-disabled=true],[type=submit i],[type=reset i],[download]',
  '[aria-pressed],[aria-checked],[aria-haspopup]:not([aria-haspopup=false]),[popovertarget],[commandfor],[formaction]',
  '[role=checkbox],[role=switch],[role=radio],[role=option],[role=combobox],[role=link],[role^=menu]',
  '[data-toggle=modal],[data-toggle=dropdown],[data-bs-toggle=modal],[data-bs-toggle=dropdown]',
].join();
/** Scripts read these attributes as the order to send a request that changes something. */
const REQUEST_ATTRIBUTE = /(?:^|-)(?:hx-(?:post|put|patch|delete)|confirm)$|^data-(?:turbo-)?method$/;
const POP_UP = 'dialog,[popover],[role$=dialog],[role=menu],[role=listbox]';
const CONTROL = 'button,a,summary,[role=button],[onclick]';
const NAME_ATTRIBUTES = ['class', 'name', 'value', 'data-action', 'data-icon', 'icon', 'onclick'];
/** A title's id is often made from its words. */
const ID_ATTRIBUTES = ['id', 'data-testid'];

export function isSafeToPress(control: Element): boolean {
  const chain = chainOf(control);
  const target = targetOf(control);
  if (chain.some(actsOnClick) || (target && safeElement(target).matches(POP_UP))) return false;
  if ((control as HTMLElement).isContentEditable) return false;
  // The click bubbles, so a control around this one is pressed too.
  const pressed = chain.filter((element) => element === control || safeElement(element).matches(CONTROL));
  return !pressed.some(namesAction);
}

/** Whether the browser or the markup gives a click on the element an effect other than to disclose. */
export function actsOnClick(source: Element): boolean {
  const element = safeElement(source);
  if (element.matches(ACTING) || element.getAttributeNames().some((name) => REQUEST_ATTRIBUTE.test(name))) return true;
  if (element.localName === 'button') {
    const { type, form } = element as HTMLButtonElement;
    return type !== 'button' && form !== null;
  }
  const href = /^(?:a|area)$/.test(element.localName) ? element.getAttribute('href') : null;
  // An app's routes start with `#/` or `#!/`.
  return href !== null && !/^\s*(?:#(?!!?\/)|javascript:)/i.test(href);
}

function namesAction(control: Element): boolean {
  const root = safeElement(control).getRootNode() as Document;
  const labelledBy = (attributeOf(control, 'aria-labelledby') ?? '').split(' ').map((id) => root.getElementById?.(id));
  // biome-ignore lint/performance/useDomNodeTextContent: The rendered text sets the words of neighbouring boxes apart.
  const text = (safeElement(control) as HTMLElement).innerText || contentOf(control);
  const labels = [text, ...valuesOf(control, ['aria-label', 'title']), ...labelledBy.map((by) => by && contentOf(by))];
  const names = valuesOf(control, isTitle(tidy(text)) ? NAME_ATTRIBUTES : [...NAME_ATTRIBUTES, ...ID_ATTRIBUTES]);
  for (const part of Array.from(safeElement(control).querySelectorAll('*'))) {
    if (safeElement(part).matches('input,select,textarea')) return true;
    const isIcon = !contentOf(part) || safeElement(part).matches('svg,i,[class*=icon i],[class*=symbol i]');
    if (!isIcon) continue;
    labels.push(...valuesOf(part, ['aria-label', 'title', 'alt']));
    const files = valuesOf(part, ['src', 'href', 'xlink:href']).filter((address) => !address.startsWith('data:'));
    names.push(...valuesOf(part, NAME_ATTRIBUTES), ...files.map((file) => file.replace(/.*\//, '')), contentOf(part));
  }
  // An operation's spoken label may have its method in lower case.
  const isSpokenTitle = (label: string): boolean => isOperation(tidy(text)) && API_OPERATION.test(label);
  const isActing = labels.map((label) => tidy(label ?? '')).some((label) => isAction(label) && !isSpokenTitle(label));
  return isActing || ACTION_NAME.test(names.map(splitName).join(','));
}

function isAction(label: string): boolean {
  return !isTitle(label) && [ACTION_WORD, ACTION_CHARACTERS, ACTION_PHRASE].some((words) => words.test(label));
}

/** Whether a label is the title of an operation or of an answer, which may be about an action. */
function isTitle(label: string): boolean {
  return isOperation(label) || (QUESTION.test(label) && !INVITATION.test(label));
}

/** "Delete /tmp" is an order, and "DELETE /pets" is the title of an operation. */
function isOperation(label: string): boolean {
  return API_OPERATION.test(label) && /^[A-Z]{3}/.test(label);
}

function tidy(label: string): string {
  return label
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function splitName(name: string): string {
  return name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[^a-z]+/gi, ' ');
}

function valuesOf(element: Element, names: string[]): string[] {
  return names.flatMap((name) => attributeOf(element, name) ?? []);
}
