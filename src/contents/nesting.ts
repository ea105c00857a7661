// This file reads which entries of a list lie under which, from lists, definition lists, headings or plain boxes.
import { GROUP_LABEL_NAME } from '../lexicon/contents.ts';
import { type Box, firstClass, isListTag, textOf } from './boxes.ts';
import type { Target } from './links.ts';

/** A link or a label as the list shows it, sections and repeats included. */
export interface Item {
  title: string;
  target?: Target | undefined;
  isLink: boolean;
  isPager: boolean;
  isCurrent: boolean;
  folds: boolean;
  children: Item[];
}

/** The items of one box. */
interface Part {
  box: Box;
  items: Item[];
  /** The box holds a list and nothing before it. */
  isList: boolean;
  /** The number of boxes around the first item. */
  depth: number;
  /** The level of a heading, where the box is one. */
  level?: number | undefined;
}

const MAX_LABEL_LENGTH = 100;
/** The level of a label that is no `h1` to `h6`. */
const LOWEST_LEVEL = 7;
const SENTENCE = /.{30}\.$|。$/;
const LABEL_TAGS = new Set(['dt', 'summary', 'caption', 'th']);

export function itemsOf(box: Box): Item[] {
  return partOf(box)?.items ?? [];
}

function partOf(box: Box): Part | undefined {
  if (box.textLength === 0) return undefined;
  if (box.isLink || (box.links === 0 && !isListTag(box))) return singlePart(box);
  const parts = box.children.flatMap((child) => partOf(child) ?? []);
  const [first] = parts;
  if (!first) return undefined;
  const isEntry = /^(?:li|dt|h\d)$/.test(box.tag);
  const items = isEntry ? entryItems(parts) : nestedItems(parts);
  const [only] = items;
  const isList = isListTag(box) || first.isList;
  if (only && items.length === 1 && !isList) {
    only.isCurrent ||= box.isCurrent;
    only.folds ||= box.folds || box.children.some((child) => child.textLength === 0 && hasAny(child, 'folds'));
  }
  return { box, items, isList, depth: first.depth + 1 };
}

function singlePart(box: Box): Part | undefined {
  if (!box.isLink && box.textLength > MAX_LABEL_LENGTH) return undefined;
  const title = textOf(box);
  if (!box.isLink && (!/\p{L}/u.test(title) || SENTENCE.test(title))) return undefined;
  const { target, isLink, isPager } = box;
  const [isCurrent, folds] = [hasAny(box, 'isCurrent'), hasAny(box, 'folds')];
  const items = [{ title, target, isLink, isPager, isCurrent, folds, children: [] }];
  return { box, items, isList: false, depth: 0, level: isLink || folds ? undefined : headingLevel(box) };
}

function hasAny(box: Box, flag: 'folds' | 'isCurrent'): boolean {
  return box[flag] || box.children.some((child) => hasAny(child, flag));
}

/** Returns undefined unless the box is a heading. */
export function headingLevel(box: Box): number | undefined {
  if (/^h[1-6]$/.test(box.tag)) return Number(box.tag[1]);
  if (LABEL_TAGS.has(box.tag) || GROUP_LABEL_NAME.test(box.className)) return LOWEST_LEVEL;
  const [inner, more] = box.children.filter((child) => child.textLength > 0);
  return inner && !more ? headingLevel(inner) : undefined;
}

/** An entry is its first link, or else its label. Its lists lie under it, and the rest describes it. */
function entryItems(parts: Part[]): Item[] {
  const isGroup = ({ isList, items }: Part): boolean => isList || items.length > 1 || !!items[0]?.children.length;
  const end = parts.findIndex(isGroup);
  const line = (end < 0 ? parts : parts.slice(0, end)).flatMap(({ items }) => items);
  const head = line.find(({ isLink }) => isLink) ?? line[0];
  if (!head) return nestedItems(parts);
  if (end >= 0) addAll(head.children, nestedItems(parts.slice(end)));
  return [head];
}

function nestedItems(parts: Part[]): Item[] {
  const items: Item[] = [];
  const headings: { level: number; item: Item }[] = [];
  let previous: Part | undefined;
  for (const part of parts) {
    const owner = previous && liesUnder(part, previous) ? previous.items.at(-1) : undefined;
    if (owner) {
      addAll(owner.children, part.items);
      continue;
    }
    const { level } = part;
    while (level && (headings.at(-1)?.level ?? 0) >= level) headings.pop();
    addAll(headings.at(-1)?.item.children ?? items, part.items);
    if (level && part.items[0]) headings.push({ level, item: part.items[0] });
    previous = part;
  }
  return items;
}

function liesUnder(part: Part, previous: Part): boolean {
  if (part.level || previous.level || previous.isList || previous.items.length !== 1) return false;
  const className = firstClass(part.box);
  const isPeer = part.box.tag !== 'li' && className !== '' && className === firstClass(previous.box);
  if (part.isList) return !isPeer;
  if (part.box.tag === 'li' || previous.box.tag === 'li' || previous.items[0]?.children.length) return false;
  const [ours, theirs] = [part.box, previous.box].map((box) => firstClass(box) || box.tag);
  const isDeeper = previous.items[0]?.isLink ? part.depth > previous.depth + 1 : part.depth > 1;
  return ours !== theirs && (isDeeper || part.items.length > 1);
}

/** A spread would overflow the stack on a very long list. */
function addAll(items: Item[], more: Item[]): void {
  for (const item of more) items.push(item);
}
