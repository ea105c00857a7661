// Hidden content counts only if the reader has a control that shows it. The page is never clicked, so markup must tell.
import { FOOTNOTE_BUTTON, FOOTNOTE_NAME } from '../lexicon/footnotes.ts';
import { SLIDE_COPY_NAME, SLIDE_NAME } from '../lexicon/pictures.ts';
import { FOLD_NAME, INTERFACE_NAME, TAB_NAME } from '../lexicon/structures.ts';
import type { Style } from './style.ts';
import { BLOCK_TAGS } from './tags.ts';
import { textOf } from './text.ts';
import { type Attributes, type ElementNode, isText } from './types.ts';

/** An element that the page does not show now. */
export interface Hidden {
  element: Element;
  tag: string;
  attributes: Attributes;
  style: Style;
  /** What has been read of its parent so far. */
  parent: ElementNode;
}

const TARGET_ATTRIBUTES = ['aria-controls', 'popovertarget', 'data-target', 'data-bs-target'];
const CHROME_TAG = /^(?:nav|footer|dialog|form|button|select|input|label|iframe|svg)$/;
const CHROME_ROLE = /menu|dialog|listbox|navigation|search|banner|contentinfo|alert|status/;
const LONGEST_LABEL = 300;
const LARGEST_CONTROL = 16;

/** A looping carousel copies its first and last slides to its other end. */
export function isClonedSlide({ class: className }: Attributes): boolean {
  return className !== undefined && className.length > 11 && SLIDE_COPY_NAME.test(className);
}

/** Finds the control that would show a hidden element. It is asked in page order, while the page is being read. */
export class Disclosures {
  readonly #elements: readonly ElementNode[];
  readonly #byTarget = new Map<string, ElementNode>();
  #lastTab: ElementNode | undefined;
  #indexed = 0;

  /** `elements` grows as the walk goes on. */
  constructor(elements: readonly ElementNode[]) {
    this.#elements = elements;
  }

  openerOf(hidden: Hidden): ElementNode | undefined {
    const { element, tag, attributes, parent } = hidden;
    if (!element.firstChild && tag !== 'img') return undefined;
    if (CHROME_TAG.test(tag) || CHROME_ROLE.test(attributes.role ?? '') || INTERFACE_NAME.test(nameOf(hidden)))
      return undefined;
    if (isInChrome(parent)) return undefined;
    this.#indexControls();
    const opener = this.#noteMarkFor(hidden) ?? this.#controlFor(hidden) ?? this.#setAround(hidden);
    // What opens over the whole page is a dialog, whatever its name. Only a note may float.
    const floats = opener && (hidden.style.position === 'fixed' || attributes.popover !== undefined);
    return floats && !isNoteMark(opener) ? undefined : opener;
  }

  #indexControls(): void {
    for (; this.#indexed < this.#elements.length; this.#indexed++) {
      const control = this.#elements[this.#indexed] as ElementNode;
      const { attributes, tag } = control;
      if (attributes.role === 'tab') this.#lastTab = control;
      if ((attributes['aria-haspopup'] ?? 'false') !== 'false' && !isNoteMark(control)) continue;
      const target =
        TARGET_ATTRIBUTES.map((name) => attributes[name]).find(Boolean) ??
        (tag === 'a' && attributes.href?.startsWith('#') ? attributes.href : undefined) ??
        (attributes['aria-describedby'] && isNoteMark(control) ? attributes['aria-describedby'] : undefined);
      if (!target || isInChrome(control.parent)) continue;
      for (const id of target.split(' ', 50)) this.#byTarget.set(id.replace('#', ''), control);
    }
  }

  /** A note that pops up from its mark, or a list of them that is kept back for printing. */
  #noteMarkFor(hidden: Hidden): ElementNode | undefined {
    const { element, parent, attributes } = hidden;
    const isInNote = FOOTNOTE_NAME.test(nameOf(parent));
    if (!isInNote && !FOOTNOTE_NAME.test(`${nameOf(hidden)} ${attributes.role}`)) return undefined;
    const firstNote = element.querySelector('li[id],p[id],div[id],aside[id]')?.getAttribute('id') ?? '';
    const named = this.#byTarget.get(attributes.id ?? '') ?? this.#byTarget.get(firstNote);
    if (named) return named;
    const before = this.#inside(lastElementOf(parent)).find(isClickable);
    if (before && isNoteMark(before)) return before;
    return isInNote && isClickable(parent) ? parent : undefined;
  }

  /** A control that names it, or a toggle that stands next to it. */
  #controlFor(hidden: Hidden): ElementNode | undefined {
    const { element, tag, attributes, parent } = hidden;
    const named = this.#byTarget.get(attributes.id ?? '');
    if (named) return named;
    const after = attributes.id ? element.nextElementSibling?.getAttribute('aria-controls') : undefined;
    if (after && after === attributes.id) return parent;

    const before = elementBefore(parent);
    if (!before || before.textLength > LONGEST_LABEL || before.opener >= 0) return undefined;
    const parts = this.#inside(before);
    const toggle = parts.find(isClosedToggle);
    if (!BLOCK_TAGS.has(tag) && !tag.includes('-')) return toggle && isNoteMark(toggle) ? toggle : undefined;
    if (toggle) return toggle;
    const isFold = [hidden, parent, ...parts].some((near) => FOLD_NAME.test(nameOf(near)));
    const isLabel = parts.some(
      (part) => isClickable(part) || /^(?:h\d|dt)$/.test(part.tag) || FOLD_NAME.test(nameOf(part)),
    );
    return isFold && isLabel && before.textLength > 0 ? before : undefined;
  }

  /** One of several that take turns: a tab's panel, a slide, a row of a collapsed table. */
  #setAround(hidden: Hidden): ElementNode | undefined {
    const { tag, attributes, parent } = hidden;
    if (attributes.role === 'tabpanel') return this.#lastTab;
    if (tag === 'tr' || tag === 'tbody') return this.#toggleOfTable(parent.tag === 'table' ? parent : parent.parent);
    if (SLIDE_NAME.test(attributes.class ?? '') || attributes['aria-roledescription'] === 'slide')
      return hasTwin(hidden) ? parent : undefined;
    const before = lastElementOf(parent);
    if (before?.tag === 'label' && before.attributes.for && TAB_NAME.test(nameOf(before) + nameOf(parent)))
      return before;
    const tabs = [parent.children.find((child) => !isText(child)) as ElementNode | undefined, elementBeside(parent)];
    return hasTwin(hidden) ? tabs.find((row) => row && isTabRow(row)) : undefined;
  }

  #toggleOfTable(table: ElementNode | undefined): ElementNode | undefined {
    if (!table) return undefined;
    const start = this.#elements.slice(table.index, table.index + 2 * LARGEST_CONTROL);
    return start.find(isClosedToggle) ?? (FOLD_NAME.test(nameOf(table)) ? start.find(isClickable) : undefined);
  }

  /** The first few elements of one that has been read. */
  #inside(element: ElementNode | undefined): ElementNode[] {
    return element ? this.#elements.slice(element.index, Math.min(element.end, element.index + LARGEST_CONTROL)) : [];
  }
}

function nameOf({ attributes }: { attributes: Attributes }): string {
  return attributes.class ?? '';
}

function isInChrome(start: ElementNode | undefined): boolean {
  for (let at = start; at; at = at.parent) {
    const { tag, attributes } = at;
    if (tag === 'main' || tag === 'article') return false;
    if ((CHROME_TAG.test(tag) && tag !== 'form') || tag === 'header' || tag === 'aside') return true;
    if (CHROME_ROLE.test(attributes.role ?? '')) return true;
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

export function isNoteMark(control: ElementNode): boolean {
  const { attributes, textLength } = control;
  if (textLength > 8) return false;
  return (
    FOOTNOTE_BUTTON.test(textOf(control)) ||
    FOOTNOTE_NAME.test(`${nameOf(control)} ${attributes['aria-label']} ${attributes.title}`)
  );
}

/** A row of two or more short labels, which its markup calls tabs. */
function isTabRow(row: ElementNode): boolean {
  if (row.textLength === 0 || row.textLength > LONGEST_LABEL || row.end - row.index < 3) return false;
  const inner = lastElementOf(row);
  return [row, inner].some((near) => near && TAB_NAME.test(`${nameOf(near)} ${near.attributes.role}`));
}

/** Whether a sibling next to it is built like it. */
function hasTwin({ element, attributes }: Hidden): boolean {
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

/** The element before one that is still being read. */
function elementBeside(open: ElementNode): ElementNode | undefined {
  const before = open.parent?.children.at(-2);
  return before && !isText(before) ? before : undefined;
}

/** What was read last, inside `parent` or, if that is only a wrapper so far, next to it. */
function elementBefore(parent: ElementNode): ElementNode | undefined {
  return parent.children.length > 0 ? lastElementOf(parent) : elementBeside(parent);
}
