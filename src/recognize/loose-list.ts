// Finds the lists that have no `li`, because an editor drew them with plain elements or the writer typed the bullets.

import { BULLETS } from '../lexicon/characters.ts';
import { unicodePattern } from '../lexicon/pattern.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { type Block, type ElementNode, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';
import { findTasks } from './task.ts';

export interface LooseItem {
  element: ElementNode;
  /** The marker, in the form of `Bullet.marker`. */
  marker: string;
  /** Whether the marker is the start of the item's text. */
  isTyped: boolean;
}

const ROW_TAG = /^(?:div|p|section)$|-/;
const TYPED_BULLET = new RegExp(`^[${BULLETS}]`);
const OWN_MARKER = /^(?:[-–*]|\d{1,3}[.)、]?)$/;
/** An item's first blocks, up to this many, must have no heading. Four times as many blocks make it a section. */
const MAX_BLOCKS = 12;
const WORD_MARKER_STYLE = /mso-list:\s*ignore/i;
const HANGING_INDENT = /text-indent:\s*-/;
/** Word writes the tab after a marker as no-break spaces. */
const WORD_TAB = /^\xa0+ ?$/;
const WORD_MARKER = unicodePattern`^(?:\P{L}|[a-zØü]|\S{1,10}[.)、）]|[\d.]{2,12})$`;

export const findLooseItems = oncePerSnapshot((snapshot): Map<ElementNode, LooseItem> => {
  const items = new Map<ElementNode, LooseItem>();
  for (const element of snapshot.elements) {
    const { bullet, attributes, tag } = element;
    if (tag === 'li' || !(bullet || attributes.role === 'listitem')) continue;
    const row = rowAround(element, 1);
    if (row && fitsItem(row, snapshot)) items.set(row, { element: row, marker: bullet?.marker ?? '', isTyped: false });
  }

  for (const element of findTasks(snapshot).keys())
    if (ROW_TAG.test(element.tag) && fitsItem(element, snapshot))
      items.set(element, { element, marker: '', isTyped: false });

  for (const block of snapshot.blocks) {
    const marker = wordMarkerOf(block);
    const { element } = block;
    if (marker && element.tag === 'p' && element.firstBlock === block.index && fitsItem(element, snapshot))
      items.set(element, { element, marker, isTyped: true });
  }

  const typed = snapshot.blocks.map((block) => typedItem(block, snapshot)).filter((item) => item !== undefined);
  // One typed marker may be anything. It takes a neighbour to make a list.
  for (const [at, item] of typed.entries()) {
    const isListed = follows(item, typed[at - 1]) || follows(typed[at + 1], item);
    // An element that is an item by its role or style may still have a typed marker.
    if (isListed || items.has(item.element)) items.set(item.element, item);
  }
  return items;
});

function typedItem(block: Block, snapshot: Snapshot): LooseItem | undefined {
  const [first] = block.texts;
  if (!first) return undefined;
  const bullet = TYPED_BULLET.exec(block.text)?.[0];
  const own = first.text.length <= 8 ? first.text.trim() : '';
  const marker = bullet ?? (OWN_MARKER.test(own) ? own : undefined);
  if (!marker || (bullet && block.text.includes(bullet, 1))) return undefined;
  const isBareMarker = first.text.trim() === marker;
  const row = rowAround(first.parent, isBareMarker ? first.text.length + 2 : 0);
  if (!row || row.firstBlock !== block.index || !fitsItem(row, snapshot)) return undefined;
  // A number or a dash must have a block element to itself, or it is part of a sentence.
  let hasOwnBlock = false;
  for (let at: ElementNode | undefined = first.parent; at && at !== row; at = at.parent) hasOwnBlock ||= at.isBlock;
  return bullet || hasOwnBlock ? { element: row, marker, isTyped: true } : undefined;
}

/** The smallest block element that holds a marker, with at least `minLength` characters in all. */
function rowAround(marker: ElementNode, minLength: number): ElementNode | undefined {
  let row: ElementNode | undefined = marker;
  while (row && !(row.isBlock && row.textLength >= minLength)) row = row.parent;
  return row && ROW_TAG.test(row.tag) && row.firstBlock >= marker.firstBlock ? row : undefined;
}

function fitsItem(row: ElementNode, { blocks }: Snapshot): boolean {
  const parent = row.parent;
  if (parent?.tag === 'li' && parent.firstBlock === row.firstBlock) return false;
  const inside = blocks.slice(row.firstBlock, Math.min(row.endBlock, row.firstBlock + MAX_BLOCKS));
  const isSection = !row.bullet && row.endBlock - row.firstBlock > 4 * MAX_BLOCKS;
  return !isSection && !inside.some(({ element }) => HEADING_TAGS.has(element.tag));
}

function follows(item: LooseItem | undefined, before: LooseItem | undefined): boolean {
  if (!item || !before || item.element.firstBlock > before.element.endBlock) return false;
  const [number, previous] = [item, before].map(({ marker }) => Number.parseInt(marker, 10)) as [number, number];
  return Number.isNaN(number) || Number.isNaN(previous) || number === previous + 1 || number === 1;
}

/**
 * Word, Outlook and WPS save a list item as a paragraph that starts with its marker. A page saved as "filtered" has
 * none of Word's own styles, so only the hanging indent shows that it is an item.
 */
function wordMarkerOf({ element, texts }: Block): string | undefined {
  const { style } = element.attributes;
  if (!style || !(style.includes('mso-list') || HANGING_INDENT.test(style))) return undefined;
  const at = texts.findIndex(({ text }) => text.trim());
  const [first, next] = texts.slice(at, at + 2);
  if (!first || !next) return undefined;
  const marker = first.text.trim();
  const isDeclared = WORD_MARKER_STYLE.test(first.parent.attributes.style ?? '');
  return isDeclared || (WORD_TAB.test(next.text) && WORD_MARKER().test(marker)) ? marker : undefined;
}
