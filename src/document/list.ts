import { holdsArticles, isList } from '../recognize/list.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder, StructureReader } from './builder.ts';
import type { DocumentNode, Item, List } from './nodes.ts';

const LARGEST_NUMBER = 999_999_999;

export const listReader: StructureReader = { matches: isList, read: readList, nests: true };
export const itemReader: StructureReader = { matches: ({ tag }) => tag === 'li', read: readItem, nests: true };

/** Editors often put a nested list, or loose text, between the items: it belongs to the item before it. */
function readList(element: ElementNode, builder: Builder): boolean {
  // Whole posts read better without the indent.
  if (holdsArticles(element, builder.snapshot)) return false;
  const { children } = builder.collect('list', element);
  const siblings = builder.flow.container.children;
  const items: Item[] = [];
  for (const child of children) {
    if (child.kind === 'item') items.push(child);
    else addOrJoin(items.at(-1)?.children ?? siblings, child);
  }
  numberItems(items, element);
  if (items.length > 0) addOrJoin(siblings, { kind: 'list', children: items });
  return true;
}

function readItem(element: ElementNode, builder: Builder): boolean {
  const { flow } = builder;
  if (flow.container.kind !== 'list') return false;
  const { children, checked } = builder.collect('item', element);
  const [first] = children;
  if (first?.kind === 'list' && flow.container.children.length > 0) {
    // An item that only holds a list is how some editors indent.
    for (const node of children) flow.add(node);
  } else if (first) {
    const number = numberFrom(element.attributes.value);
    flow.add({ kind: 'item', number, checked: first.kind === 'paragraph' ? checked : undefined, children });
  }
  return true;
}

function numberFrom(text: string | undefined): number | undefined {
  const number = Number.parseInt(text ?? '', 10);
  return number >= 0 && number < LARGEST_NUMBER / 2 ? number : undefined;
}

/** Counts on from the list's start, and from any item that has a number of its own. */
function numberItems(items: Item[], { tag, attributes }: ElementNode): void {
  const step = attributes.reversed === undefined ? 1 : -1;
  let number = numberFrom(attributes.start) ?? (step > 0 ? 1 : items.length);
  for (const item of items) {
    number = item.number ?? number;
    item.number = tag === 'ol' ? Math.max(number, 0) : undefined;
    number += step;
  }
}

/** A reader takes two lists of one kind in a row for one. */
function addOrJoin(siblings: DocumentNode[], node: DocumentNode): void {
  const last = siblings.at(-1);
  if (node.kind === 'list' && last?.kind === 'list' && isNumbered(last) === isNumbered(node)) {
    for (const item of node.children) last.children.push(item);
  } else {
    siblings.push(node);
  }
}

function isNumbered({ children }: List): boolean {
  return children[0]?.number !== undefined;
}
