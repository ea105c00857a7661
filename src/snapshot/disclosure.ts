// Hidden content counts only if the reader has a control that shows it. The page is never clicked, so markup must tell.
import { FOOTNOTE_BUTTON, FOOTNOTE_NAME } from '../lexicon/footnotes.ts';
import { SLIDE_COPY_NAME, SLIDE_NAME } from '../lexicon/pictures.ts';
import { FOLD_NAME, INTERFACE_NAME, TAB_NAME } from '../lexicon/structures.ts';
import type { Style } from './style.ts';
import { BLOCK_TAGS } from './tags.ts';
import { textOf } from './text.ts';
import { type Attributes, type ElementNode, isElement, isText } from './types.ts';

export interface HiddenElement {
  element: Element;
  tag: string;
  attributes: Attributes;
  style: Style;
  /** The parent's node, which holds only the children that have been read so far. */
  parent: ElementNode;
}

const TARGET_ATTRIBUTES = ['aria-controls', 'popovertarget', 'data-target', 'data-bs-target'];
const INTERFACE_TAG = /^(?:nav|footer|dialog|form|button|select|input|label|iframe|svg)$/;
const INTERFACE_ROLE = /menu|dialog|listbox|navigation|search|banner|contentinfo|alert|status/;
// A toggle or a row of tabs is small. These limits keep a section of content from being taken for one.
const MAX_LABEL_LENGTH = 300;
const MAX_CONTROL_ELEMENTS = 16;

/** A looping carousel copies its first and last slides to its other end. */
export function isClonedSlide({ class: className }: Attributes): boolean {
  return className !== undefined && className.length > 11 && SLIDE_COPY_NAME.test(className);
}

/** Finds the control that would show a hidden element. The walk must ask in page order. */
export class Disclosures {
  readonly #elements: readonly ElementNode[];
  readonly #byTarget = new Map<string, ElementNode>();
  #lastTab: ElementNode | undefined;
  #indexed = 0;

  /** `elements` grows as the walk goes on. */
  constructor(elements: readonly ElementNode[]) {
    this.#elements = elements;
  }

  openerOf(hidden: HiddenElement): ElementNode | undefined {
    const { element, tag, attributes, parent } = hidden;
    if (!element.firstChild && tag !== 'img') return undefined;
    if (INTERFACE_TAG.test(tag) || INTERFACE_ROLE.test(attributes.role ?? '') || INTERFACE_NAME.test(classOf(hidden)))
      return undefined;
    if (isInInterface(parent)) return undefined;
    this.#indexControls();
    const opener = this.#referenceFor(hidden) ?? this.#controlFor(hidden) ?? this.#switcherFor(hidden);
    // Content that opens over the page is a dialog, whatever its name, unless it is a footnote.
    const floats = opener && (hidden.style.position === 'fixed' || attributes.popover !== undefined);
    return floats && !isFootnoteReference(opener) ? undefined : opener;
  }

  #indexControls(): void {
    for (; this.#indexed < this.#elements.length; this.#indexed++) {
      const control = this.#elements[this.#indexed] as ElementNode;
      const { attributes, tag } = control;
      if (attributes.role === 'tab') this.#lastTab = control;
      if ((attributes['aria-haspopup'] ?? 'false') !== 'false' && !isFootnoteReference(control)) continue;
      const target =
        TARGET_ATTRIBUTES.map((name) => attributes[name]).find(Boolean) ??
        (tag === 'a' && attributes.href?.startsWith('#') ? attributes.href : undefined) ??
        (attributes['aria-describedby'] && isFootnoteReference(control) ? attributes['aria-describedby'] : undefined);
      if (!target || isInInterface(control.parent)) continue;
      for (const id of target.split(' ', 50)) this.#byTarget.set(id.replace('#', ''), control);
    }
  }

  /** Finds the reference of a pop-up footnote, or of a list of footnotes that shows only in print. */
  #referenceFor(hidden: HiddenElement): ElementNode | undefined {
    const { element, parent, attributes } = hidden;
    const isInFootnote = FOOTNOTE_NAME.test(classOf(parent));
    if (!isInFootnote && !FOOTNOTE_NAME.test(`${classOf(hidden)} ${attributes.role}`)) return undefined;
    const firstFootnoteId = element.querySelector('li[id],p[id],div[id],aside[id]')?.getAttribute('id') ?? '';
    const named = this.#byTarget.get(attributes.id ?? '') ?? this.#byTarget.get(firstFootnoteId);
    if (named) return named;
    const before = this.#firstElementsOf(lastElementOf(parent)).find(isClickable);
    if (before && isFootnoteReference(before)) return before;
    return isInFootnote && isClickable(parent) ? parent : undefined;
  }

  /** Finds a control that names the element's id, or a toggle next to the element. */
  #controlFor(hidden: HiddenElement): ElementNode | undefined {
    const { element, tag, attributes, parent } = hidden;
    const named = this.#byTarget.get(attributes.id ?? '');
    if (named) return named;
    const after = attributes.id ? element.nextElementSibling?.getAttribute('aria-controls') : undefined;
    if (after && after === attributes.id) return parent;

    const before = parent.children.length > 0 ? lastElementOf(parent) : previousSiblingOf(parent);
    if (!before || before.textLength > MAX_LABEL_LENGTH || before.opener >= 0) return undefined;
    const parts = this.#firstElementsOf(before);
    const toggle = parts.find(isClosedToggle);
    if (!BLOCK_TAGS.has(tag) && !tag.includes('-')) return toggle && isFootnoteReference(toggle) ? toggle : undefined;
    if (toggle) return toggle;
    const isCollapsible = [hidden, parent, ...parts].some((near) => FOLD_NAME.test(classOf(near)));
    const isLabel = parts.some(
      (part) => isClickable(part) || /^(?:h\d|dt)$/.test(part.tag) || FOLD_NAME.test(classOf(part)),
    );
    return isCollapsible && isLabel && before.textLength > 0 ? before : undefined;
  }

  /** Finds the control that switches to a tab's panel, a slide or a row of a collapsed table. */
  #switcherFor(hidden: HiddenElement): ElementNode | undefined {
    const { tag, attributes, parent } = hidden;
    if (attributes.role === 'tabpanel') return this.#lastTab;
    if (tag === 'tr' || tag === 'tbody') return this.#toggleOfTable(parent.tag === 'table' ? parent : parent.parent);
    if (SLIDE_NAME.test(attributes.class ?? '') || attributes['aria-roledescription'] === 'slide')
      return hasSimilarSibling(hidden) ? parent : undefined;
    const before = lastElementOf(parent);
    if (before?.tag === 'label' && before.attributes.for && TAB_NAME.test(classOf(before) + classOf(parent)))
      return before;
    const tabs = [parent.children.find(isElement), previousSiblingOf(parent)];
    return hasSimilarSibling(hidden) ? tabs.find((row) => row && isTabRow(row)) : undefined;
  }

  #toggleOfTable(table: ElementNode | undefined): ElementNode | undefined {
    if (!table) return undefined;
    const start = this.#elements.slice(table.index, table.index + 2 * MAX_CONTROL_ELEMENTS);
    return start.find(isClosedToggle) ?? (FOLD_NAME.test(classOf(table)) ? start.find(isClickable) : undefined);
  }

  #firstElementsOf(element: ElementNode | undefined): ElementNode[] {
    if (!element) return [];
    return this.#elements.slice(element.index, Math.min(element.end, element.index + MAX_CONTROL_ELEMENTS));
  }
}

function classOf({ attributes }: { attributes: Attributes }): string {
  return attributes.class ?? '';
}

function isInInterface(start: ElementNode | undefined): boolean {
  for (let at = start; at; at = at.parent) {
    const { tag, attributes } = at;
    if (tag === 'main' || tag === 'article') return false;
    if ((INTERFACE_TAG.test(tag) && tag !== 'form') || tag === 'header' || tag === 'aside') return true;
    if (INTERFACE_ROLE.test(attributes.role ?? '')) return true;
  }
  return false;
}

function isClickable({ tag, attributes }: ElementNode): boolean {
  if (tag === 'a') return /^(?:#|javascript:|$)/.test(attributes.href ?? '');
  return (
    tag === 'button' ||
    tag === 'label' ||
    attributes.role === 'button' ||
    'onclick' in attributes ||
    attributes.tabindex === '0'
  );
}

function isClosedToggle({ attributes }: ElementNode): boolean {
  return attributes['aria-expanded'] === 'false' && (attributes['aria-haspopup'] ?? 'false') === 'false';
}

export function isFootnoteReference(control: ElementNode): boolean {
  const { attributes, textLength } = control;
  if (textLength > 8) return false;
  return (
    FOOTNOTE_BUTTON.test(textOf(control)) ||
    FOOTNOTE_NAME.test(`${classOf(control)} ${attributes['aria-label']} ${attributes.title}`)
  );
}

/** Whether the element holds two or more short labels, and its markup calls them tabs. */
function isTabRow(row: ElementNode): boolean {
  if (row.textLength === 0 || row.textLength > MAX_LABEL_LENGTH || row.end - row.index < 3) return false;
  const inner = lastElementOf(row);
  return [row, inner].some((near) => near && TAB_NAME.test(`${classOf(near)} ${near.attributes.role}`));
}

/** Whether an adjacent sibling has the same tag, and a class that starts with the same word. */
function hasSimilarSibling({ element, attributes }: HiddenElement): boolean {
  const stemOf = (className: string | null | undefined): string => /^[a-z_]*/i.exec(className?.trim() ?? '')?.[0] ?? '';
  return [element.previousElementSibling, element.nextElementSibling].some(
    (near) => near?.localName === element.localName && stemOf(near.getAttribute('class')) === stemOf(attributes.class),
  );
}

function lastElementOf({ children }: ElementNode): ElementNode | undefined {
  const last = children.at(-1);
  const node = last && isText(last) && !last.text.trim() ? children.at(-2) : last;
  return node && !isText(node) ? node : undefined;
}

/** The element must still be open, so that it is its parent's last child. */
function previousSiblingOf(element: ElementNode): ElementNode | undefined {
  const before = element.parent?.children.at(-2);
  return before && !isText(before) ? before : undefined;
}
