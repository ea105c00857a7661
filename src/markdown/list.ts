import type { ElementNode } from '../snapshot/types.ts';
import { CleanNode } from './tree.ts';

const LARGEST_NUMBER = 999_999_999;

function numberFrom(text: string | undefined): number | undefined {
  const number = Number.parseInt(text ?? '', 10);
  return number >= 0 && number < LARGEST_NUMBER / 2 ? number : undefined;
}

/** The item's own number is kept in `nodeValue` until its list is arranged. */
export function markItem(item: CleanNode, element: ElementNode): void {
  item.nodeValue = String(numberFrom(element.attributes.value) ?? '');
}

/**
 * Makes a list of what was written inside a list element. Editors often put a nested list, or loose text,
 * between the items: it belongs to the item before it. Returns the nodes to write in its place.
 */
export function arrangeList(content: CleanNode, element: ElementNode): CleanNode[] {
  const nodes: CleanNode[] = [];
  const list = new CleanNode('UL');
  for (const child of content.childNodes) {
    const item = list.childNodes.at(-1);
    if (child.nodeName === 'LI') list.append(child);
    else if (item) addBlock(item, child);
    else nodes.push(child);
  }
  if (list.childNodes.length === 0) return nodes;

  const step = element.attributes.reversed === undefined ? 1 : -1;
  let number = numberFrom(element.attributes.start) ?? (step > 0 ? 1 : list.childNodes.length);
  for (const item of list.childNodes) {
    if (item.nodeValue) number = Number(item.nodeValue);
    item.nodeValue = element.tag === 'ol' ? `${Math.max(number, 0)}.` : '';
    number += step;
  }
  nodes.push(list);
  return nodes;
}

/** Markdown reads two lists in a row as one, so they are written as one. */
export function addBlock(parent: CleanNode, node: CleanNode): void {
  const last = parent.childNodes.at(-1);
  if (node.nodeName === 'UL' && last?.nodeName === 'UL' && isNumbered(last) === isNumbered(node)) {
    for (const item of node.childNodes) last.append(item);
  } else {
    parent.append(node);
  }
}

function isNumbered(list: CleanNode): boolean {
  return Boolean(list.childNodes[0]?.nodeValue);
}

/** Settles the spacing and the markers of every list under `node`, once all their items are known. */
export function layOutLists(node: CleanNode): void {
  for (const child of node.childNodes) if (child.childNodes.length > 0) layOutLists(child);
  if (node.nodeName !== 'UL') return;
  let previous = '';
  for (const item of node.childNodes) {
    if (!tighten(item)) node.nodeValue = 'loose';
    if (item.nodeValue && previous) item.nodeValue = markerAfter(previous, Number.parseInt(item.nodeValue, 10));
    previous = item.nodeValue;
  }
}

/** Markdown counts on from a list's first number. Only a change of delimiter lets the numbers jump. */
function markerAfter(previous: string, number: number): string {
  const continues = number === Number.parseInt(previous, 10) + 1;
  return number + (previous.endsWith('.') === continues ? '.' : ')');
}

/** Hangs a nested list directly under its item's line. Returns whether the item then has no blank line. */
function tighten(item: CleanNode): boolean {
  const [line, list, ...rest] = item.childNodes;
  if (!list) return true;
  if (line?.nodeName !== 'P' || list.nodeName !== 'UL' || rest.length > 0) return false;
  // Only a bullet or the number 1 can interrupt a paragraph.
  const marker = list.childNodes[0]?.nodeValue;
  if (marker !== '' && marker !== '1.') return false;
  line.detail = 'attached';
  list.detail = 'attached';
  return true;
}
