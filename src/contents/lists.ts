// This file finds a page's lists of links, with what surrounds each.
import { CONTENTS_NAME } from '../lexicon/contents.ts';
import { type Box, firstClass, isListTag, textOf } from './boxes.ts';
import { branchesOf, flatten } from './branches.ts';
import { headingLevel, type Item, itemsOf } from './nesting.ts';
import type { Branch } from './types.ts';

export interface LinkList {
  box: Box;
  items: Item[];
  branches: Branch[];
  /** The branches that are pages, in reading order. */
  pages: Required<Branch>[];
  /** The names of the list and of the boxes that hold little else. */
  names: string;
  /** The tags and roles of all the boxes around the list. */
  landmarks: Set<string>;
  /** The short text just before the list. */
  heading: string;
  /** That text is marked up as a heading or a caption. */
  hasCaption: boolean;
}

const MAX_HEADING_LENGTH = 60;
/** A list makes up at least this share of the text of a box that lends it its name. */
const MIN_SHARE_OF_WRAPPER = 0.4;
const MIN_LINK_SHARE = 0.5;
/** A list that is named a table of contents may describe each entry at length. */
const MIN_NAMED_LINK_SHARE = 0.1;
/** A paragraph with more text than this between its links is a sentence. */
const MIN_PARAGRAPH_LINK_SHARE = 0.8;
const MIN_ALIKE_SHARE = 0.7;
const LANDMARK = /^(?:header|footer|nav|aside|main|article)\b|(?<= )(?:navigation|main|banner|contentinfo)(?= )/g;

export function findLists(root: Box, ownKey: string): LinkList[] {
  const lists: LinkList[] = [];
  const around: Box[] = [];

  function visit(box: Box, heading: Box | undefined): void {
    if (box.links === 0 || box.isLink) return;
    around.push(box);
    if (isList(box, around.at(-2))) lists.push(describe(box, around, heading, ownKey));
    else {
      let before = heading;
      for (const child of box.children) {
        visit(child, before);
        if (child.textLength === 0) continue;
        before = child.links === 0 && child.textLength <= MAX_HEADING_LENGTH ? child : undefined;
      }
    }
    around.pop();
  }

  for (const child of root.children) visit(child, undefined);
  return lists.filter(({ pages }) => pages.length > 0);
}

/** A list is mostly links, and is either marked up as one or made of parts that are alike. */
function isList(box: Box, parent: Box | undefined): boolean {
  const isNamed = isListTag(box) && CONTENTS_NAME.test(`${box.names} ${parent?.names}`);
  if (box.linkTextLength < box.textLength * (isNamed ? MIN_NAMED_LINK_SHARE : MIN_LINK_SHARE)) return false;
  if (isListTag(box)) return true;
  if (box.tag === 'p' && box.linkTextLength < box.textLength * MIN_PARAGRAPH_LINK_SHARE) return false;
  const parts = box.children.filter(({ links }) => links > 0);
  if (parts.length < 2) return false;
  return areAlike(parts, firstClass, box) || areAlike(parts, tagsToFirstLink, box);
}

/** Tells whether parts of one shape are most of the parts, and hold most of the links. */
function areAlike(parts: Box[], shapeOf: (part: Box) => string, whole: Box): boolean {
  const shapes = new Map<string, { count: number; links: number }>();
  for (const part of parts) {
    const shape = shapeOf(part);
    const { count = 0, links = 0 } = shapes.get(shape) ?? {};
    if (shape) shapes.set(shape, { count: count + 1, links: links + part.links });
  }
  return [...shapes.values()].some(
    ({ count, links }) => count >= Math.max(2, parts.length * MIN_ALIKE_SHARE) && links >= whole.links / 2,
  );
}

function tagsToFirstLink(box: Box): string {
  const next = isListTag(box) ? undefined : box.children.find(({ links }) => links > 0);
  return next ? `${box.tag} ${tagsToFirstLink(next)}` : box.tag;
}

function describe(box: Box, around: Box[], heading: Box | undefined, ownKey: string): LinkList {
  const items = itemsOf(box);
  const branches = branchesOf(items, ownKey);
  const wrappers = around.filter(({ textLength }) => box.textLength >= textLength * MIN_SHARE_OF_WRAPPER);
  const largestPart = box.children.reduce((most, child) => (child.links > most.links ? child : most));
  const parts = isListTag(box) ? [] : [largestPart];
  return {
    box,
    items,
    branches,
    pages: flatten(branches).filter((branch): branch is Required<Branch> => branch.key !== undefined),
    names: [...wrappers, ...parts].map(({ names }) => names).join(' '),
    landmarks: new Set(around.flatMap(({ names }) => names.match(LANDMARK) ?? [])),
    heading: heading ? textOf(heading) : '',
    hasCaption: !!heading && headingLevel(heading) !== undefined,
  };
}
