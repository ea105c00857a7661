// No script runs in Node, so this reveals the text that a script would have moved into place, or that is in `noscript`.

import { parseFragment } from 'parse5';
import { NEEDS_SCRIPTS } from '../lexicon/boilerplate.ts';
import {
  COMMENT_NODE,
  detach,
  ELEMENT_NODE,
  insert,
  type LightChild,
  type LightElement,
  type LightParent,
  TEXT_NODE,
} from './dom.ts';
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
function placeStreamed({ elements }: Tree): LightElement[] {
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
    if (!place?.parentNode || isWithin(place, box)) {
      unplaced.push(box);
      continue;
    }
    for (const node of fallbackAfter(place)) detach(node);
    move(box.childNodes, place.parentNode, place);
  }
  return unplaced;
}

function move(nodes: LightChild[], parent: LightParent, next?: LightChild): void {
  for (const node of nodes) {
    detach(node);
    insert(parent, node, next);
  }
}

function isStreamed(element: LightElement): boolean {
  const { id, hidden } = element.attribs;
  // Rows and cells come in a hidden table.
  return id !== undefined && STREAMED.test(id) && (hidden ?? element.parentElement?.attribs.hidden) !== undefined;
}

function isWithin(element: LightElement, box: LightElement): boolean {
  let at: LightElement | null = element;
  while (at && at !== box) at = at.parentElement;
  return at === box;
}

/**
 * Finds the content shown while a part loads, such as "Loading…". It lies between two comments, and such pairs nest.
 */
function fallbackAfter({ previousSibling, nextSibling }: LightElement): LightChild[] {
  const nodes: LightChild[] = [];
  let depth = previousSibling?.nodeType === COMMENT_NODE && previousSibling.data === '$?' ? 1 : 0;
  for (let node = nextSibling; node && depth > 0; node = node.nextSibling) {
    if (node.nodeType === COMMENT_NODE) depth += node.data === '/$' ? -1 : Number(node.data.startsWith('$'));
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
  const shown = textsIn(tree.document.childNodes);
  const known = new Set(shown.filter((text) => text.length >= DISTINCT_LENGTH));
  // A page saved after its scripts ran has the text twice.
  const fresh = candidates.filter(
    ({ texts }) => texts.filter((text) => known.has(text)).length < Math.min(2, texts.length),
  );
  if (lengthOf(fresh.flatMap(({ texts }) => texts)) <= lengthOf(shown)) return;
  for (const { box, content } of fresh) {
    box.name = 'div';
    delete box.attribs.hidden;
    for (const child of box.childNodes) detach(child);
    move(content, box);
  }
}

/** A notice is empty, or mostly asks the reader to turn scripts on. A short forum topic may merely end with that. */
function isNotice(texts: string[]): boolean {
  const length = lengthOf(texts);
  return length < MAX_NOTICE_LENGTH && 2 * lengthOf(texts.filter((text) => NEEDS_SCRIPTS.test(text))) >= length;
}

/** The parser leaves the content of a `noscript` as text, as it is with scripts on. */
function contentOf({ name, childNodes }: LightElement, { adapter }: Tree): LightChild[] {
  const [only, more] = childNodes;
  if (name !== 'noscript' || only?.nodeType !== TEXT_NODE || more) return childNodes;
  // Most `noscript` elements hold only an image or a tracking pixel, and need no parsing.
  if (!/(?:^|>)\s*[^\s<]/.test(only.data)) return [];
  return parseFragment(only.data, { treeAdapter: withNestingLimit(adapter), scriptingEnabled: false }).childNodes;
}

/** Lists the visible texts, except those of links. */
function textsIn(nodes: LightChild[]): string[] {
  const texts: string[] = [];
  const lists = [nodes];
  for (const list of lists) {
    for (const node of list) {
      if (node.nodeType === TEXT_NODE) texts.push(node.data.replace(/\s+/g, ' ').trim());
      else if (node.nodeType === ELEMENT_NODE && !SKIPPED_TAGS.has(node.name) && node.attribs.hidden === undefined)
        lists.push(node.childNodes);
    }
  }
  return texts.filter(Boolean);
}

function lengthOf(texts: string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}
