// These functions read live elements. Any of those may be a form, whose controls can hide its properties.
import { safeElement } from '../shared/dom-clobbering.ts';

/** The parent in the rendered tree, across slots and shadow roots. */
export function parentOf(source: Element): Element | undefined {
  const element = safeElement(source);
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
}

/** The element and its ancestors, innermost first. */
export function chainOf(element: Element): Element[] {
  const chain: Element[] = [];
  for (let at: Element | undefined = element; at; at = parentOf(at)) chain.push(at);
  return chain;
}

export function isWithin(inner: Element, outer: Element): boolean {
  return chainOf(inner).includes(outer);
}

export function childrenOf(source: Element): Element[] {
  const element = safeElement(source);
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedElements() : [];
  return assigned.length > 0 ? assigned : Array.from((element.shadowRoot ?? element).children);
}

/** Up to `count` siblings before the element and as many after it, each side nearest first. */
export function siblingsNear(element: Element, count: number): Element[] {
  return (['previousElementSibling', 'nextElementSibling'] as const).flatMap((side) => {
    const found: Element[] = [];
    for (let at = safeElement(element)[side]; at && found.length < count; at = safeElement(at)[side]) found.push(at);
    return found;
  });
}

export function rectOf(element: Element): DOMRect {
  return safeElement(element).getBoundingClientRect();
}

export function viewOf(element: Element): Window & typeof globalThis {
  return safeElement(element).ownerDocument.defaultView as Window & typeof globalThis;
}

export function styleOf(element: Element): CSSStyleDeclaration {
  return viewOf(element).getComputedStyle(element);
}

export function attributeOf(element: Element, name: string): string | undefined {
  return safeElement(element).getAttribute(name) ?? undefined;
}

/** The element's text on one line, be it hidden or not. */
export function contentOf(element: Element): string {
  return (safeElement(element).textContent ?? '').replace(/\s+/g, ' ').trim();
}

export function isShown(element: Element): boolean {
  return safeElement(element).checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

/** The element that a control names as the one it opens. */
export function targetOf(control: Element): Element | undefined {
  const [id] = attributeOf(control, 'aria-controls')?.split(' ') ?? [];
  return (id && (safeElement(control).getRootNode() as Document).getElementById?.(id)) || undefined;
}

/** Whether a fold's control says that the fold is open. */
export function isOpen(control: Element | undefined): boolean {
  if (!control) return false;
  const details = safeElement(control).localName === 'summary' ? parentOf(control) : undefined;
  return details ? attributeOf(details, 'open') !== undefined : attributeOf(control, 'aria-expanded') === 'true';
}
