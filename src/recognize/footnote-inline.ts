// Finds the footnotes that stand in their sentence, and that a page shows in the margin or on hover.
import { FOOTNOTE_BUTTON, FOOTNOTE_MARKER, INLINE_NOTE_NAME, MARGIN_NOTE_NAME } from '../lexicon/footnotes.ts';
import { textOf } from '../snapshot/text.ts';
import { contains, siblingIndexOf, upFrom } from '../snapshot/tree.ts';
import { type Block, type ElementNode, isText, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';
import { isInCode } from './code/code.ts';
import { type Footnote, MAX_FOOTNOTE_LENGTH, MAX_MARKER_LENGTH } from './footnote-content.ts';

const INLINE_TAG = /^(?:span|small|sup|cite|aside)$|-/;
const MARKER_TAG = /^(?:sup|label|button|a|span)$/;
const TOOLTIP_ATTRIBUTES = [
  'data-footnote',
  'data-tooltip',
  'data-tippy-content',
  'data-bs-content',
  'data-content',
  'title',
];

/** The footnote that the element is, or whose text it holds in an attribute. Its one reference holds its content. */
export function inlineFootnoteOf(element: ElementNode, snapshot: Snapshot): Footnote | undefined {
  const { tag, attributes, opener, textLength, parent } = element;
  if (textLength === 0 || textLength > MAX_FOOTNOTE_LENGTH || !parent) return undefined;
  if (tag === 'sup' && textLength <= MAX_MARKER_LENGTH && opener < 0) return tooltipOf(element, snapshot);
  const names = attributes.class ?? '';
  if (!INLINE_NOTE_NAME.test(names) || !INLINE_TAG.test(tag) || FOOTNOTE_MARKER.test(textOf(element))) return undefined;

  const at = siblingIndexOf(element);
  const before = parent.children.slice(Math.max(0, at - 2), at).findLast(hasText);
  const marker = before && !isText(before) && isMarker(before) ? before : undefined;
  const backlinks = leadingMarkers(element);
  const number = marker ?? backlinks[0];
  // Without a number, a name must leave no doubt, and must not be that of a box around a term and its tooltip.
  if (!number && (!MARGIN_NOTE_NAME.test(names) || holdsOpened(element, snapshot))) return undefined;
  const sentence = sentenceBefore(marker ?? element, snapshot);
  if (!sentence) return undefined;
  const inline = { block: sentence.index, marker };
  return { label: labelOfMarker(number), references: [element], content: [...element.children], backlinks, inline };
}

export function labelOfMarker(marker: ElementNode | undefined): string {
  return marker ? textOf(marker).replace(/\W/g, '') : '';
}

/** A raised number that links nowhere may have its footnote in the attribute from which a tooltip is drawn. */
function tooltipOf(marker: ElementNode, snapshot: Snapshot): Footnote | undefined {
  const parts = snapshot.elements.slice(marker.index, marker.end);
  const text = parts
    .flatMap(({ attributes }) => TOOLTIP_ATTRIBUTES.map((name) => attributes[name] ?? ''))
    .find((value) => value.length > MAX_MARKER_LENGTH);
  if (!text || !FOOTNOTE_BUTTON.test(textOf(marker)) || /<\/\w+>/.test(text)) return undefined;
  if (parts.some(({ attributes: { href = '#' } }) => href !== '#' && !href.startsWith('javascript:'))) return undefined;
  const sentence = sentenceBefore(marker, snapshot);
  return (
    sentence && {
      label: '',
      references: [marker],
      content: [marker],
      backlinks: [],
      inline: { block: sentence.index, text },
    }
  );
}

function hasText(node: SnapshotNode): boolean {
  return isText(node) ? node.text.trim() !== '' : node.textLength > 0;
}

function isMarker(node: ElementNode): boolean {
  return MARKER_TAG.test(node.tag) && node.textLength <= MAX_MARKER_LENGTH && FOOTNOTE_BUTTON.test(textOf(node));
}

/** The copies of its number that a footnote starts with, at any depth. */
export function leadingMarkers(note: ElementNode): ElementNode[] {
  const markers: ElementNode[] = [];
  for (const child of note.children.filter(hasText)) {
    if (isText(child)) break;
    if (!isMarker(child)) return [...markers, ...leadingMarkers(child)];
    markers.push(child);
  }
  return markers;
}

function holdsOpened({ index, end }: ElementNode, { elements }: Snapshot): boolean {
  return elements.slice(index + 1, end).some(({ opener }) => opener >= 0);
}

/** The block whose text leads up to the element. An entry in a list of footnotes has only its number before it. */
function sentenceBefore(element: ElementNode, snapshot: Snapshot): Block | undefined {
  const own = snapshot.blocks[element.firstBlock];
  const block = own && contains(element, own.element) ? snapshot.blocks[own.index - 1] : own;
  if (!block || !contains(block.element, element) || isInCode(block, snapshot)) return undefined;
  const first = block.texts.find(({ text }) => /\p{L}{2}/u.test(text));
  if (!first || contains(element, first)) return undefined;
  return comesBefore(first, element) ? block : undefined;
}

function comesBefore(node: SnapshotNode, element: ElementNode): boolean {
  const { parent } = node;
  if (!parent) return false;
  const sibling = upFrom(element).find((at) => at.parent === parent);
  return sibling ? siblingIndexOf(node) < siblingIndexOf(sibling) : comesBefore(parent, element);
}
