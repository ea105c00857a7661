// This file reads a page's elements once into plain data. Styles are not read, since a folded branch is hidden.
import { BRANCH_NAME, CURRENT_NAME, DECORATION_NAME, PAGER_LABEL, SEARCH_NAME } from '../lexicon/contents.ts';
import { safeElement } from '../shared/dom-clobbering.ts';
import type { Links, Target } from './links.ts';

/** An element or a run of text. */
export interface Box {
  /** Text has the tag ''. */
  tag: string;
  className: string;
  /** The tag, id, classes, role and label together. */
  names: string;
  children: Box[];
  /** Only text and links have their text here. */
  text: string;
  /** The page that a link leads to, if it can be one of the manual's. */
  target?: Target;
  isLink: boolean;
  /** The box is a link to the page before, after or above. */
  isPager: boolean;
  isCurrent: boolean;
  /** The box opens and closes, or is the control that does so. */
  folds: boolean;
  links: number;
  pictures: number;
  textLength: number;
  linkTextLength: number;
}

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
/** Deeper elements are not read, so that the code after this may recurse. */
const MAX_DEPTH = 200;
const SKIPPED_TAGS = new Set('head script style noscript template svg select textarea iframe'.split(' '));

export function readBoxes(node: Element, links: Links, depth = 0, parent?: Box): Box {
  const element = safeElement(node);
  const box = emptyBox(element.localName);
  box.className = element.getAttribute('class') ?? '';
  // A section's id is made of its heading's words, and says nothing of what the box is for.
  const id = box.tag === 'section' || box.className === 'section' ? '' : element.getAttribute('id');
  box.names = [box.tag, id, box.className, element.getAttribute('role'), element.getAttribute('aria-label')].join(' ');
  if (box.tag === 'button' && SEARCH_NAME.test(box.names)) return box;
  if (SKIPPED_TAGS.has(box.tag) || depth > MAX_DEPTH || DECORATION_NAME.test(box.className)) return box;
  box.isCurrent =
    CURRENT_NAME.test(box.className) || /^(?:page|true)$/.test(element.getAttribute('aria-current') ?? '');
  box.folds =
    box.tag === 'details' || element.getAttribute('aria-expanded') !== null || BRANCH_NAME.test(box.className);
  box.pictures = Number(box.tag === 'img');
  for (const root of [element.shadowRoot, element]) {
    for (let child = root?.firstChild; child; child = safeElement(child as Element).nextSibling) {
      const { nodeType } = safeElement(child as Element);
      if (nodeType === ELEMENT_NODE) append(box, readBoxes(child as Element, links, depth + 1, box));
      else if (nodeType === TEXT_NODE) append(box, textBox((child as Text).data));
    }
  }
  if (box.tag === 'a' && box.textLength > 0 && box.links === 0) {
    box.isCurrent ||= parent?.tag === 'li' && parent.isCurrent && !parent.folds;
    readLink(box, element, links);
  }
  return box;
}

export function textOf(box: Box): string {
  return rawText(box)
    .replace(/[\s\u200b]+/g, ' ')
    .trim();
}

function rawText(box: Box): string {
  return box.text || box.children.map(rawText).join('');
}

function readLink(box: Box, element: Element, links: Links): void {
  const href = element.getAttribute('href')?.trim();
  if (href === undefined) return;
  // A link to "#" is either the entry of the current page or the label of a group.
  const isButton = element.getAttribute('role') === 'button';
  const text = textOf(box);
  const isOwnEntry = !isButton && ((box.isCurrent && !box.folds) || links.title.startsWith(text));
  if (/^javascript:/i.test(href) || (/^#!?$/.test(href) && !isOwnEntry)) return;
  box.text = text;
  box.isLink = true;
  box.links = 1;
  box.linkTextLength = box.textLength;
  box.isPager = PAGER_LABEL.test(box.text) || /^[npu]$/i.test(element.getAttribute('accesskey') ?? '');
  const target = links.targetOf(element, box.text);
  if (target) box.target = target;
}

function append(box: Box, child: Box): void {
  box.children.push(child);
  box.links += child.links;
  box.pictures += child.pictures;
  box.textLength += child.textLength;
  box.linkTextLength += child.linkTextLength;
}

function textBox(text: string): Box {
  const box = emptyBox('');
  box.text = text;
  box.textLength = text.trim().length;
  return box;
}

function emptyBox(tag: string): Box {
  return {
    tag,
    className: '',
    names: '',
    children: [],
    text: '',
    isLink: false,
    isPager: false,
    isCurrent: false,
    folds: false,
    links: 0,
    pictures: 0,
    textLength: 0,
    linkTextLength: 0,
  };
}

export function isListTag({ tag }: Box): boolean {
  return tag === 'ul' || tag === 'ol' || tag === 'dl' || tag === 'menu';
}

/** Returns the box's first class. Boxes made by one template share it, whatever their later classes say of their state. */
export function firstClass({ className }: Box): string {
  return /\S+/.exec(className)?.[0] ?? '';
}
