// Finds the closed controls behind which the snapshot has nothing, since the page builds their content on a click.
import { FOLD_NAME, INTERFACE_NAME } from '../../lexicon/structures.ts';
import { SHOW_MORE_LABEL, WIDGET_TOGGLE_LABEL, WIDGET_TOGGLE_NAME } from '../../lexicon/unread.ts';
import { safeElement } from '../../shared/dom-clobbering.ts';
import { HEADING_TAGS } from '../tags.ts';
import { textOf } from '../text.ts';
import { siblingIndexOf, upFrom } from '../tree.ts';
import { type ElementNode, isElement, isText, type SnapshotNode } from '../types.ts';
import { boxOf, hasContent, kindOf } from './layout.ts';
import type { UnreadPart } from './types.ts';

const WIDGET_ROLE = /menu|combobox|listbox|tab(?!le|panel)|dialog|navigation|toolbar|search/;
/** The names and roles of this many ancestors can make a control part of a menu or a toolbar. */
const MAX_LEVELS = 3;
const MAX_LABEL_LENGTH = 300;
/** A fold's header has at most this many characters beside its control, such as a badge or a button's label. */
const MAX_BESIDE_LENGTH = 20;
/** A control this wide is a row of the text, and not a button in it. */
const MIN_ROW_PX = 400;

export function isClosed({ tag, attributes, parent }: ElementNode): boolean {
  if (tag === 'summary') return parent?.tag === 'details' && parent.attributes.open === undefined;
  return attributes['aria-expanded'] === 'false';
}

/** `closed` are the page's elements for which `isClosed` holds. */
export function findUnbuiltFolds(closed: readonly ElementNode[], elements: readonly ElementNode[]): UnreadPart[] {
  const controls = closed.map(withLabel).filter(isFoldControl);
  const opened = new Uint8Array(controls.length > 0 ? elements.length : 0);
  if (controls.length > 0) for (const { opener } of elements) if (opener >= 0) opened[opener] = 1;
  const byKind = new Map<string, number>();
  for (const control of controls) byKind.set(kindOf(control), (byKind.get(kindOf(control)) ?? 0) + 1);

  let end = 0;
  return controls.flatMap((control): UnreadPart[] => {
    const header = headerOf(control);
    const chain = upFrom(control, control.depth - header.depth);
    if (control.index < end || chain.some(({ index }) => opened[index])) return [];
    if (opened.subarray(control.index, control.end).includes(1)) return [];
    const isOneOfSeveral = (byKind.get(kindOf(control)) ?? 0) > 1;
    if (!isUnbuilt(control, chain, isOneOfSeveral)) return [];
    end = header.end;
    return [{ element: control.index, reason: 'folded' }];
  });
}

/** An arrow with no text unfolds the heading or the row that it stands in, which then counts as the control. */
function withLabel(control: ElementNode): ElementNode {
  const { class: className, title, 'aria-label': label, 'aria-haspopup': popup } = control.attributes;
  if (control.textLength >= 2 || popup || control.attributes['aria-controls']) return control;
  const isLabel = ({ tag, attributes }: ElementNode): boolean =>
    HEADING_TAGS.has(tag) || tag === 'tr' || attributes.role === 'row';
  return (FOLD_NAME.test(`${className} ${title} ${label}`) && upFrom(control, MAX_LEVELS).find(isLabel)) || control;
}

function isFoldControl(control: ElementNode): boolean {
  const { attributes, textLength } = control;
  if (textLength < 2 || textLength > MAX_LABEL_LENGTH || (attributes['aria-haspopup'] ?? 'false') !== 'false')
    return false;
  if (attributes.popovertarget || (control.tag === 'a' && !/^(?:#|javascript:|$)/.test(attributes.href ?? '')))
    return false;
  // Some pages mark the whole fold as closed, with its content inside. Others mark the anchor of a pop-up.
  const isControl = /^(?:button|summary|a|tr|h\d)$/.test(control.tag) || /^(?:button|row)$/.test(attributes.role ?? '');
  if (!isControl && (!control.isBlock || control.endBlock - control.firstBlock > 1)) return false;
  const isInWidget = upFrom(control, MAX_LEVELS).some(
    ({ tag, parent, attributes: { role = '', class: name = '' } }) => {
      if (!parent || tag === 'main' || tag === 'article') return false;
      return tag === 'nav' || WIDGET_ROLE.test(role) || INTERFACE_NAME.test(name) || WIDGET_TOGGLE_NAME.test(name);
    },
  );
  // A drop-down that is built on a click leaves its empty box beside the control.
  if (INTERFACE_NAME.test(safeElement(control.source).nextElementSibling?.getAttribute('class') ?? '')) return false;
  const label = textOf(control);
  // A question may start with the same word as a button.
  const isWidgetLabel = label.length <= MAX_BESIDE_LENGTH && WIDGET_TOGGLE_LABEL.test(label);
  return !isInWidget && !isWidgetLabel && /\p{L}/u.test(label);
}

/** The outermost element that holds the control and little else. */
export function headerOf(control: ElementNode): ElementNode {
  let header = control;
  while (header.parent?.parent && isOnlyAround(header.parent, header, control)) header = header.parent;
  return header;
}

function isOnlyAround(outer: ElementNode, inner: ElementNode, control: ElementNode): boolean {
  if (outer.textLength > control.textLength + MAX_BESIDE_LENGTH) return false;
  // A short answer under its question is content, while a button beside it is not.
  return outer.children.every(
    (child) => child === inner || isText(child) || !child.isBlock || !hasContent(child) || child.tag === 'button',
  );
}

/** `chain` runs from the control up to its header. */
function isUnbuilt(control: ElementNode, chain: ElementNode[], isOneOfSeveral: boolean): boolean {
  const header = chain.at(-1) as ElementNode;
  if (control.tag === 'summary') {
    const isAlone = control.parent?.endBlock === control.endBlock && !holdsMore(control.parent, control);
    // An empty `details` also serves as a switch that lifts the clamp from a text.
    return isAlone && !SHOW_MORE_LABEL.test(textOf(control));
  }
  const isRow =
    chain.some(({ isBlock }) => isBlock) || control.parent?.children.every((child) => isBeside(child, control));
  if (!isRow) return false;
  const isNamed = chain.some(({ tag, attributes }) => HEADING_TAGS.has(tag) || FOLD_NAME.test(attributes.class ?? ''));
  const isFold = isOneOfSeveral || isNamed || (boxOf(control)?.width ?? 0) >= MIN_ROW_PX;

  const [id] = control.attributes['aria-controls']?.split(' ') ?? [];
  const target = id ? (safeElement(control.source).getRootNode() as Document).getElementById?.(id) : undefined;
  // A target with content has been read, or was taken for a menu or a dialog.
  if (target) return isEmpty(target) && !WIDGET_ROLE.test(safeElement(target).getAttribute('role') ?? '');
  if (id || !isFold) return isFold;
  // With no target named, the content would follow the header or lie hidden in it.
  if (chain.some((inner, at) => at > 0 && holdsMore(inner, chain[at - 1] as ElementNode))) return false;
  const next = header.parent?.children.slice(siblingIndexOf(header) + 1, siblingIndexOf(header) + 4).find(isElement);
  const hasOwnBox =
    header !== control && !HEADING_TAGS.has(header.tag) && chain.filter(({ isBlock }) => isBlock).length > 1;
  if (next && hasContent(next)) return hasOwnBox || (kindOf(next) === kindOf(header) && isOneOfSeveral);
  // A lone control under a text only lifts the clamp from it.
  return isOneOfSeveral || hasOwnBox || chain.some(({ tag }) => HEADING_TAGS.has(tag));
}

function isBeside(node: SnapshotNode, control: ElementNode): boolean {
  return node === control || (isText(node) ? !node.text.trim() : node.isBlock || !hasContent(node));
}

/** Whether the page has text in `outer` that is not in `inner`, be it hidden or not. */
function holdsMore(outer: ElementNode, inner: ElementNode): boolean {
  const lengthOf = ({ source }: ElementNode): number =>
    safeElement(source).textContent?.replace(/\s+/g, '').length ?? 0;
  return lengthOf(outer) > lengthOf(inner) + MAX_BESIDE_LENGTH;
}

function isEmpty(target: Element): boolean {
  const element = safeElement(target);
  return !element.textContent?.trim() && !element.querySelector('img,svg,iframe,video,input');
}
