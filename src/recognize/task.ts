// Finds the items of task lists whose check boxes are drawn by the page. A real check box is read where it stands.
import {
  CHECK_BOX_NAME,
  CHECKED_ICON_NAME,
  CHECKED_NAME,
  TASK_NAME,
  UNCHECKED_ICON_NAME,
} from '../lexicon/structures.ts';
import { textOf } from '../snapshot/text.ts';
import { siblingIndexOf, upFrom } from '../snapshot/tree.ts';
import { type ElementNode, isElement, isText, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';

export interface Task {
  checked: boolean;
  /** The element that draws the check box, if one does. */
  box?: ElementNode;
}

/** An icon font draws a check box from a name of at most this length. */
const MAX_ICON_LENGTH = 24;
/** A check box lies at most this deep in its item. */
const MAX_BOX_DEPTH = 5;

/** The tasks by their item, which is an `li` or a plain box that starts with a check box. */
export const findTasks = oncePerSnapshot((snapshot): Map<ElementNode, Task> => {
  const tasks = new Map<ElementNode, Task>();
  const namedLists: ElementNode[] = [];
  for (const element of snapshot.elements) {
    if (element.tag === 'ul' && TASK_NAME.test(element.attributes.class ?? '')) namedLists.push(element);
    const declared = element.tag === 'li' ? declaredState(element) : undefined;
    if (declared !== undefined) tasks.set(element, { checked: declared });
    else if (element.textLength <= MAX_ICON_LENGTH && isBox(element)) addBox(element, tasks, snapshot);
    else if (element.attributes.role === 'checkbox') addBox(element, tasks, snapshot);
  }
  for (const list of new Set([...tasks.keys()].map(({ parent }) => parent))) {
    const items = list?.children.filter(isElement).filter((item) => tasks.has(item)) ?? [];
    if (!isTaskList(items, tasks)) for (const item of items) tasks.delete(item);
  }
  // A list with no boxes in its markup may draw them from a class on the items that are done.
  for (const list of namedLists) {
    const items = list.children.filter(isElement);
    if (items.some(isNamedChecked) && !items.some((item) => tasks.has(item)))
      for (const item of items) tasks.set(item, { checked: isNamedChecked(item) });
  }
  return tasks;
});

/** The state that an item's own attributes give, or those of its list. */
function declaredState(item: ElementNode): boolean | undefined {
  const { attributes, parent } = item;
  const { 'data-list': kind, 'data-task': sign } = attributes;
  if (kind === 'checked' || kind === 'unchecked') return kind === 'checked';
  if (sign !== undefined && sign.length <= 1) return sign.trim() !== '';
  return stateOf(item) ?? (parent && stateOf(parent));
}

function stateOf({ attributes }: ElementNode): boolean | undefined {
  const state = attributes['aria-checked'] ?? attributes['data-checked'];
  return state === undefined || /radio|switch|menu|option/.test(attributes.role ?? '')
    ? undefined
    : /^(?:true|checked|1|)$/.test(state);
}

function isNamedChecked({ attributes }: ElementNode): boolean {
  return CHECKED_NAME.test(attributes.class ?? '');
}

function iconOf(element: ElementNode): string {
  const { class: names = '', 'data-icon': icon = '' } = element.attributes;
  return element.textLength === 0 ? `${names} ${icon}` : names.includes('material-') ? textOf(element) : '';
}

function isBox(element: ElementNode): boolean {
  if (element.tag === 'input') return element.block >= 0;
  const icon = iconOf(element);
  return icon.length > 1 && [CHECK_BOX_NAME, CHECKED_ICON_NAME, UNCHECKED_ICON_NAME].some((name) => name.test(icon));
}

function addBox(box: ElementNode, tasks: Map<ElementNode, Task>, { elements }: Snapshot): void {
  const path = pathToItem(box);
  const item = path?.at(-1);
  if (!path || !item || tasks.has(item)) return;
  const parts = elements.slice(box.index, box.end);
  const input = parts.find(({ tag }) => tag === 'input');
  const stated = input
    ? input.attributes.checked !== undefined
    : [...parts, ...path].map(stateOf).find((state) => state !== undefined);
  const checked =
    stated ?? [...parts, ...path].some((near) => isNamedChecked(near) || CHECKED_ICON_NAME.test(iconOf(near)));
  tasks.set(item, { checked, box: iconOf(box) ? box : undefined });
}

/** The elements from a check box up to the item that it starts. The result is undefined if text comes before it. */
function pathToItem(box: ElementNode): ElementNode[] | undefined {
  const path: ElementNode[] = [];
  const ownLength = iconOf(box) ? box.textLength : 0;
  for (const at of upFrom(box, MAX_BOX_DEPTH)) {
    path.push(at);
    const isFirst = startsParent(at);
    const isLine = at.isBlock && at.textLength > ownLength + 1;
    if (at.tag === 'li' || (isLine && !(isFirst && upFrom(at, 2).some(({ tag }) => tag === 'li')))) return path;
    if (!isFirst) return undefined;
  }
  return undefined;
}

function startsParent(element: ElementNode): boolean {
  const siblings = element.parent?.children ?? [];
  for (let at = siblingIndexOf(element) - 1; at >= 0; at--) {
    const before = siblings[at];
    if (before && (isText(before) ? before.text.trim() : before.textLength > 0)) return false;
  }
  return true;
}

/** Squares that are all empty may be bullets, and one line with a check box may be a form's. */
function isTaskList(items: ElementNode[], tasks: Map<ElementNode, Task>): boolean {
  const names = (item: ElementNode): string =>
    `${item.tag} ${item.attributes.class} ${item.parent?.attributes.class} ${item.parent?.tag}`;
  if (items.some((item) => TASK_NAME.test(names(item)))) return true;
  const isSquare = (item: ElementNode): boolean => {
    const { box, checked } = tasks.get(item) as Task;
    return (
      box !== undefined &&
      !checked &&
      !CHECK_BOX_NAME.test(`${iconOf(box)} ${box.attributes.role} ${box.attributes.type}`)
    );
  };
  return !items.every(isSquare) && (items.length > 1 || items[0]?.tag === 'li');
}
