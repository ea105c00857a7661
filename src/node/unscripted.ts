// No script runs in Node, so this reveals the text that a script would have moved into place, or that is in `noscript`.

import { type ChildNode, isComment, isTag, isText } from 'domhandler';
import { parseFragment } from 'parse5';
import { NEEDS_SCRIPTS } from '../lexicon/boilerplate.ts';
import type { LightElement } from './dom.ts';
import { type Tree, withNestingLimit } from './tree.ts';

/** React streams a part of the page in a hidden box `S:1`, and a script moves it to the placeholder `B:1` or `P:1`. */
const STREAMED = /^(.*)S:([\da-f]+)$/;
const MOVE = /\$R([CRS])\("([^"]+)","([^"]+)"/g;
const MAX_NOTICE_LENGTH = 600;
/** A text of this many characters is not on a page twice by accident. */
const DISTINCT_LENGTH = 60;
const SKIPPED_TAGS = new Set(['a', 'head', 'script', 'style', 'noscript', 'template', 'svg', 'select', 'iframe']);

export function revealScriptedText(tree: Tree): void {
  const unplaced = placeStreamed(tree);
  const fallbacks = tree.elements.filter(({ name }) => name === 'noscript');
  showIfBody(tree, [...unplaced, ...fallbacks]);
}

/** Moves each streamed box to its placeholder, and returns the boxes that have none. */
function placeStreamed({ elements, adapter }: Tree): LightElement[] {
  const boxes = elements.filter(isStreamed);
  if (boxes.length === 0) return [];
  const places = new Map(elements.filter(({ name }) => name === 'template').map((each) => [each.attribs.id, each]));
  const calls = elements.flatMap((each) => (each.name === 'script' ? [...each.textContent.matchAll(MOVE)] : []));
  const named = new Map(calls.map(([, call, first, second]) => (call === 'S' ? [first, second] : [second, first])));
  const unplaced: LightElement[] = [];
  for (const box of boxes) {
    const { id = '' } = box.attribs;
    const ids = [named.get(id), id.replace(STREAMED, '$1P:$2'), id.replace(STREAMED, '$1B:$2')];
    const place = ids.map((each) => (each ? places.get(each) : undefined)).find(Boolean);
    if (!place?.parent || isWithin(place, box)) {
      unplaced.push(box);
      continue;
    }
    for (const node of fallbackAfter(place)) adapter.detachNode(node);
    for (const child of box.children.splice(0)) {
      child.prev = null;
      adapter.insertBefore(place.parent, child, place);
    }
  }
  return unplaced;
}

function isStreamed({ attribs, parentElement }: LightElement): boolean {
  // Rows and cells come in a hidden table.
  return STREAMED.test(attribs.id ?? '') && (attribs.hidden ?? parentElement?.attribs.hidden) !== undefined;
}

function isWithin(element: LightElement, box: LightElement): boolean {
  let at: LightElement | null = element;
  while (at && at !== box) at = at.parentElement;
  return at === box;
}

/**
 * Finds the content shown while a part loads, such as "Loading…". It lies between two comments, and such pairs nest.
 */
function fallbackAfter({ prev, next }: LightElement): ChildNode[] {
  const nodes: ChildNode[] = [];
  let depth = prev && isComment(prev) && prev.data === '$?' ? 1 : 0;
  for (let node = next; node && depth > 0; node = node.next) {
    if (isComment(node)) depth += node.data === '/$' ? -1 : Number(node.data.startsWith('$'));
    if (depth > 0) nodes.push(node);
  }
  return depth === 0 ? nodes : [];
}

/** A reader with scripts never sees these boxes, so they count only if they hold more text than the rest of the page. */
function showIfBody(tree: Tree, boxes: LightElement[]): void {
  const candidates = boxes.flatMap((box) => {
    const content = contentOf(box, tree);
    const texts = textsIn(content);
    return isNotice(texts) ? [] : [{ box, content, texts }];
  });
  if (candidates.length === 0) return;
  const shown = textsIn(tree.document.children);
  const known = new Set(shown.filter((text) => text.length >= DISTINCT_LENGTH));
  // A page saved after its scripts ran has the text twice.
  const fresh = candidates.filter(
    ({ texts }) => texts.filter((text) => known.has(text)).length < Math.min(2, texts.length),
  );
  if (lengthOf(fresh.flatMap(({ texts }) => texts)) <= lengthOf(shown)) return;
  for (const { box, content } of fresh) {
    box.name = 'div';
    delete box.attribs.hidden;
    box.children = content;
    for (const child of content) child.parent = box;
  }
}

/** A notice is empty, or mostly asks the reader to turn scripts on. A short forum topic may merely end with that. */
function isNotice(texts: string[]): boolean {
  const length = lengthOf(texts);
  return length < MAX_NOTICE_LENGTH && 2 * lengthOf(texts.filter((text) => NEEDS_SCRIPTS.test(text))) >= length;
}

/** The parser leaves the content of a `noscript` as text, as it is with scripts on. */
function contentOf({ name, children }: LightElement, { adapter }: Tree): ChildNode[] {
  const [only, more] = children;
  if (name !== 'noscript' || !only || more || !isText(only)) return children;
  // Most `noscript` elements hold only an image or a tracking pixel, and need no parsing.
  if (!/(?:^|>)\s*[^\s<]/.test(only.data)) return [];
  return parseFragment(only.data, { treeAdapter: withNestingLimit(adapter), scriptingEnabled: false }).children;
}

/** Lists the visible texts, except those of links. */
function textsIn(nodes: ChildNode[]): string[] {
  const texts: string[] = [];
  const lists = [nodes];
  for (const list of lists) {
    for (const node of list) {
      if (isText(node)) texts.push(node.data.replace(/\s+/g, ' ').trim());
      else if (isTag(node) && !SKIPPED_TAGS.has(node.name) && node.attribs.hidden === undefined)
        lists.push(node.children);
    }
  }
  return texts.filter(Boolean);
}

function lengthOf(texts: string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}
