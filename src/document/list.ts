import { holdsArticles, indentOf, isList } from '../recognize/list.ts';
import type { LooseItem } from '../recognize/loose-list.ts';
import { findTasks } from '../recognize/task.ts';
import { type Bullet, type ElementNode, isElement, type SnapshotNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { isCounting, labelOf, styleOfType } from './counter.ts';
import { type DocumentNode, dropFirstRun, type Item, runsOf } from './nodes.ts';
import { spaceRun, textRun } from './runs.ts';

/** Markdown allows nine digits in a list item's number. */
const MAX_ITEM_NUMBER = 999_999_999;
/** An item must be indented this much further than the one before it to count as a sub-item. */
const MIN_INDENT_PX = 16;
const MAX_LEVELS = 8;
/** A marker that Markdown cannot write as a number, such as `b.`, `(iv)` or `2.1`. */
const LABEL = /^(?!\d+[.)、]$)\S+[.)、）]$|^\d+\.\d/;

/** Each item's marker and indent on the page, which decide its number and level once its neighbours are known. */
const bullets = new WeakMap<Item, Bullet>();

/** Editors often put a nested list, or loose text, between the items: it belongs to the item before it. */
export function readList(element: ElementNode, builder: Builder): boolean {
  // Whole posts read better without the indent.
  if (holdsArticles(element, builder.snapshot)) return false;
  const { children } = builder.collect('list', element);
  const siblings = builder.flow.container.children;
  const items: Item[] = [];
  for (const child of children) {
    if (child.kind === 'item') items.push(child);
    else if (child.kind !== 'list') (items.at(-1)?.children ?? siblings).push(child);
    else for (const item of child.children) addItem(items.at(-1)?.children ?? siblings, item);
  }
  if (element.children.some(nestsList)) alignItems(items);
  numberItems(items, element);
  for (const item of items) addItem(siblings, item);
  return true;
}

/** Whether an item holds a list of its own, or a fold that may hold one. */
function nestsList(node: SnapshotNode): boolean {
  const isBranch = (child: SnapshotNode): boolean =>
    isElement(child) && (isList(child) || child.tag === 'details' || child.children.some(isBranch));
  return node.tag === 'li' && isBranch(node);
}

/** In a list that nests by its markup, a margin only lines an item up with the label of a branch. */
function alignItems(items: Item[]): void {
  const indent = (items[0] && bullets.get(items[0])?.indent) ?? 0;
  for (const item of items) bullets.set(item, { marker: bullets.get(item)?.marker ?? '', indent });
}

export function readItem(element: ElementNode, builder: Builder): boolean {
  const { flow } = builder;
  if (flow.container.kind !== 'list') return false;
  const { children, checked } = collectItem(element, builder);
  const [first] = children;
  if (first?.kind === 'list' && flow.container.children.length > 0) {
    // An item that only holds a list is how some editors indent.
    for (const node of children) flow.add(node);
  } else if (first) {
    const number = numberFrom(element.attributes.value);
    const item: Item = { kind: 'item', number, checked: first.kind === 'paragraph' ? checked : undefined, children };
    const marker = styleOfType(element.attributes.type) ?? element.bullet?.marker ?? '';
    bullets.set(item, { marker, indent: indentOf(element) });
    flow.add(item);
  }
  return true;
}

export function readLooseItem({ element, marker, isTyped }: LooseItem, builder: Builder): boolean {
  const { children, checked } = collectItem(element, builder);
  if (isTyped) dropMarker(children, marker);
  if (children.length === 0) return true;
  const siblings = builder.flow.container.children;
  const isLabel = LABEL.test(marker);
  const item: Item = { kind: 'item', number: isLabel ? undefined : numberFrom(marker), checked, children };
  if (isCounting(marker)) item.number = (lastItemOf(siblings)?.number ?? 0) + 1;
  else if (isLabel) prependLabel(item, marker);
  bullets.set(item, { marker, indent: indentOf(element) });
  addItem(siblings, item);
  return true;
}

function collectItem(element: ElementNode, builder: Builder): Pick<Item, 'children' | 'checked'> {
  const task = findTasks(builder.snapshot).get(element);
  if (task?.box) builder.skip(task.box);
  const { children, checked } = builder.collect('item', element);
  return { children, checked: checked ?? task?.checked };
}

function dropMarker(children: DocumentNode[], marker: string): void {
  const [first] = runsOf(children[0]);
  if (first?.kind !== 'text' || !first.text.startsWith(marker)) return;
  first.text = first.text.slice(marker.length).trimStart();
  if (!first.text) dropFirstRun(children);
}

function numberFrom(text: string | undefined): number | undefined {
  const number = Number.parseInt(text ?? '', 10);
  return number >= 0 && number < MAX_ITEM_NUMBER / 2 ? number : undefined;
}

/**
 * Counts on from the list's start, and from any item that has a number of its own. An indented item counts afresh.
 * Markdown has only digits, so a letter or a Roman numeral becomes the start of a bulleted item's text.
 */
function numberItems(items: Item[], { tag, attributes }: ElementNode): void {
  const step = attributes.reversed === undefined ? 1 : -1;
  const start = numberFrom(attributes.start) ?? (step > 0 ? 1 : items.length);
  const firstMarker = (items[0] && bullets.get(items[0])?.marker) ?? '';
  const isNumbered = tag === 'ol' || isCounting(firstMarker);
  const levels: { indent: number; next: number }[] = [];
  for (const item of items) {
    const { marker = '', indent = 0 } = bullets.get(item) ?? {};
    while (levels.length > 1 && (levels.at(-1)?.indent ?? 0) >= indent + MIN_INDENT_PX) levels.pop();
    let level = levels.at(-1);
    if (!level || indent >= level.indent + MIN_INDENT_PX) {
      level = { indent, next: level ? 1 : start };
      levels.push(level);
    }
    const number = item.number ?? level.next;
    level.next = number + step;
    const label = isNumbered ? labelOf(number, styleOfType(attributes.type) ?? marker) : '';
    item.number = isNumbered && !label ? Math.max(number, 0) : undefined;
    if (label) prependLabel(item, label);
  }
}

function prependLabel({ children }: Item, label: string): void {
  const [first] = children;
  if (first?.kind === 'paragraph') first.runs.unshift(textRun(label), spaceRun());
  else children.unshift({ kind: 'paragraph', runs: [textRun(label)], blocks: [] });
}

/** Adds an item as it looks on the page: it joins a preceding list of its kind, as a sub-item if indented further. */
function addItem(siblings: DocumentNode[], item: Item, level = 0): void {
  const list = siblings.at(-1);
  const last = lastItemOf(siblings);
  const indent = (of: Item): number => bullets.get(of)?.indent ?? 0;
  if (last && level < MAX_LEVELS && indent(item) >= indent(last) + MIN_INDENT_PX)
    addItem(last.children, item, level + 1);
  else if (list?.kind === 'list' && (last?.number === undefined) === (item.number === undefined))
    list.children.push(item);
  else siblings.push({ kind: 'list', children: [item] });
}

function lastItemOf(siblings: DocumentNode[]): Item | undefined {
  const list = siblings.at(-1);
  return list?.kind === 'list' ? list.children.at(-1) : undefined;
}
