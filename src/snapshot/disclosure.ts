// Hidden content counts only if the reader has a control that shows it. The page is never clicked, so markup must tell.
import { FOOTNOTE_BUTTON, FOOTNOTE_NAME } from '../lexicon/footnotes.ts';
import { SLIDE_COPY_NAME, SLIDE_NAME } from '../lexicon/pictures.ts';
import { FOLD_NAME, INTERFACE_NAME } from '../lexicon/structures.ts';
import { safeElement, unclobbered } from '../shared/dom-clobbering.ts';
import { explainsCode, isInMarker } from './annotation.ts';
import { Decks } from './deck.ts';
import { classOf, type HiddenElement, lastElementOf } from './hidden.ts';
import type { StyleReader } from './style.ts';
import { hasSimilarSibling, isOwnTab, isTabRow } from './switchers.ts';
import { BLOCK_TAGS } from './tags.ts';
import { textOf } from './text.ts';
import { isClickable, isClosedToggle } from './toggle.ts';
import { Tooltips } from './tooltip.ts';
import { type Attributes, type ElementNode, isElement, isText } from './types.ts';

const TARGET_ATTRIBUTES = ['aria-controls', 'popovertarget', 'data-target', 'data-bs-target'];
const ROW_TAG = /^(?:tr|tbody|tfoot)$/;
const INTERFACE_TAG = /^(?:nav|footer|dialog|form|button|select|input|label|iframe|svg)$/;
const INTERFACE_ROLE = /menu|dialog|listbox|navigation|search|banner|contentinfo|alert|status/;
// A toggle or a row of tabs is small. These limits keep a section of content from being taken for one.
const MAX_LABEL_LENGTH = 300;
const MAX_CONTROL_ELEMENTS = 16;
const MAX_TARGETS = 50;

/** A looping carousel copies its first and last slides to its other end. */
export function isClonedSlide({ class: className }: Attributes): boolean {
  return className !== undefined && className.length > 11 && SLIDE_COPY_NAME.test(className);
}

/** How the reader gets to see a hidden element. A slide or a table's row has no opener, lest it be taken for a tab. */
export interface Disclosure {
  opener: ElementNode | undefined;
  /** A footnote stays in the line of its opener. */
  isPopup: boolean;
}

/** Finds the control that would show a hidden element. The walk must ask in page order. */
export class Disclosures {
  readonly #elements: readonly ElementNode[];
  readonly #byTarget = new Map<string, ElementNode>();
  readonly #tooltips = new Tooltips();
  readonly #decks: Decks;
  #lastTab: ElementNode | undefined;
  #indexed = 0;

  /** `elements` grows as the walk goes on. */
  constructor(elements: readonly ElementNode[], styleOf: StyleReader) {
    this.#elements = elements;
    this.#decks = new Decks(styleOf);
  }

  disclosureOf(hidden: HiddenElement): Disclosure | undefined {
    const { element, tag, attributes, parent } = hidden;
    if (!element.firstChild && tag !== 'img') return undefined;
    if (INTERFACE_TAG.test(tag) || INTERFACE_ROLE.test(attributes.role ?? '') || INTERFACE_NAME.test(classOf(hidden)))
      return undefined;
    if (isInMarker(hidden)) return { opener: parent, isPopup: true };
    if (isInInterface(parent)) return undefined;
    if (fillsDetails(hidden) || explainsCode(hidden, this.#elements)) return { opener: undefined, isPopup: false };
    this.#indexControls();
    const opener = this.#referenceFor(hidden) ?? this.#controlFor(hidden) ?? this.#switcherFor(hidden);
    if (opener && isFootnoteReference(opener)) return { opener, isPopup: true };
    const trigger = this.#tooltips.triggerOf(hidden);
    if (trigger) return { opener: trigger, isPopup: true };
    if (!opener) return this.#decks.shows(hidden) ? { opener, isPopup: false } : undefined;
    // Any other content that opens over the page is a dialog, whatever its name.
    const floats = hidden.style.position === 'fixed' || attributes.popover !== undefined;
    return floats ? undefined : { opener: ROW_TAG.test(tag) ? undefined : opener, isPopup: false };
  }

  #indexControls(): void {
    for (; this.#indexed < this.#elements.length; this.#indexed++) {
      const control = this.#elements[this.#indexed] as ElementNode;
      const { attributes, tag } = control;
      this.#tooltips.index(control);
      if (attributes.role === 'tab') this.#lastTab = control;
      if ((attributes['aria-haspopup'] ?? 'false') !== 'false' && !isFootnoteReference(control)) continue;
      const target =
        TARGET_ATTRIBUTES.map((name) => attributes[name]).find(Boolean) ??
        (tag === 'a' && attributes.href?.startsWith('#') ? attributes.href : undefined) ??
        (attributes['aria-describedby'] && isFootnoteReference(control) ? attributes['aria-describedby'] : undefined);
      if (!target || isInInterface(control.parent)) continue;
      // A link to `#` names no element.
      for (const id of target.match(/[^\s#,]+/g)?.slice(0, MAX_TARGETS) ?? []) this.#byTarget.set(id, control);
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

    return this.#toggleBefore(hidden) ?? (BLOCK_TAGS.has(tag) ? this.#toggleOfBox(parent) : undefined);
  }

  #toggleBefore(hidden: HiddenElement): ElementNode | undefined {
    const { tag, parent } = hidden;
    const before = parent.children.length > 0 ? lastElementOf(parent) : previousSiblingOf(parent);
    if (!before || before.textLength > MAX_LABEL_LENGTH || before.opener >= 0) return undefined;
    const parts = this.#firstElementsOf(before);
    const toggle = parts.find((part) => isClosedToggle(part) && !this.#opensAnother(part, hidden));
    if (!BLOCK_TAGS.has(tag) && !tag.includes('-')) return toggle && isFootnoteReference(toggle) ? toggle : undefined;
    if (toggle) return toggle;
    const isCollapsible = [hidden, parent, ...parts].some((near) => FOLD_NAME.test(classOf(near)));
    const isLabel = parts.some(
      (part) => isClickable(part) || /^(?:h\d|dt)$/.test(part.tag) || FOLD_NAME.test(classOf(part)),
    );
    const hasText = before.textLength > 0 || parts.some((part) => part.attributes.toggleLabel);
    return isCollapsible && isLabel && hasText ? before : undefined;
  }

  /** Finds a toggle that starts a box, ahead of the box's label. Only a named fold may have much more, or many parts. */
  #toggleOfBox(box: ElementNode): ElementNode | undefined {
    const first = box.children.find(isElement);
    if (!first || first.textLength > MAX_LABEL_LENGTH) return undefined;
    const toggle = this.#firstElementsOf(first).find(isClosedToggle);
    if (!toggle?.attributes.toggleLabel || toggle.attributes['aria-controls']) return undefined;
    if (FOLD_NAME.test(classOf(box))) return toggle;
    const isShort = this.#elements.length - box.index <= MAX_CONTROL_ELEMENTS && textOf(box).length <= MAX_LABEL_LENGTH;
    return isShort && !box.children.some((child) => isElement(child) && child.opener >= 0) ? toggle : undefined;
  }

  /** Whether a toggle names as its target an element that is apart from the hidden one. */
  #opensAnother({ attributes }: ElementNode, { element, parent }: HiddenElement): boolean {
    const id = attributes['aria-controls'];
    const target = id ? unclobbered(element.ownerDocument).getElementById(id) : null;
    if (!target || target === parent.source) return false;
    let at: Element | null = target;
    while (at && at !== element) at = safeElement(at).parentElement;
    return !at;
  }

  /** Finds the control that switches to a tab's panel, a slide or a row of a collapsed table. */
  #switcherFor(hidden: HiddenElement): ElementNode | undefined {
    const { tag, attributes, parent } = hidden;
    if (attributes.role === 'tabpanel') return this.#lastTab;
    if (ROW_TAG.test(tag)) return this.#toggleOfTable(parent.tag === 'table' ? parent : parent.parent);
    if (SLIDE_NAME.test(attributes.class ?? '') || attributes['aria-roledescription'] === 'slide')
      return hasSimilarSibling(hidden) ? parent : undefined;
    const before = lastElementOf(parent);
    if (before && isOwnTab(before, hidden)) return before;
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

function isInInterface(start: ElementNode | undefined): boolean {
  for (let at = start; at; at = at.parent) {
    const { tag, attributes } = at;
    if (tag === 'main' || tag === 'article') return false;
    if ((INTERFACE_TAG.test(tag) && tag !== 'form') || tag === 'header' || tag === 'aside') return true;
    if (INTERFACE_ROLE.test(attributes.role ?? '')) return true;
  }
  return false;
}

export function isFootnoteReference(control: ElementNode): boolean {
  const { attributes, textLength } = control;
  if (textLength > 8) return false;
  return (
    FOOTNOTE_BUTTON.test(textOf(control)) ||
    FOOTNOTE_NAME.test(`${classOf(control)} ${attributes['aria-label']} ${attributes.title}`)
  );
}

/** A script that animates a closed `details` hides the one box that follows its summary. */
function fillsDetails({ element, parent }: HiddenElement): boolean {
  if (parent.tag !== 'details' || parent.attributes.open !== undefined) return false;
  return (
    lastElementOf(parent)?.tag === 'summary' && !element.nextElementSibling && !element.nextSibling?.nodeValue?.trim()
  );
}

/** The element must still be open, so that it is its parent's last child. */
function previousSiblingOf(element: ElementNode): ElementNode | undefined {
  const before = element.parent?.children.at(-2);
  return before && !isText(before) ? before : undefined;
}
