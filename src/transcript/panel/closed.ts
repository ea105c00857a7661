// Finds a transcript that has no timed rows in the snapshot: one behind a control, or one in plain paragraphs.

import { weightedLength } from '../../lexicon/characters.ts';
import { SHOW_TRANSCRIPT_LABEL, TRANSCRIPT_LABEL, TRANSCRIPT_WORD } from '../../lexicon/transcripts.ts';
import { safeElement } from '../../shared/dom-clobbering.ts';
import type { Span } from '../../snapshot/spans.ts';
import { HEADING_TAGS } from '../../snapshot/tags.ts';
import { contains, innerRootsOf } from '../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot } from '../../snapshot/types.ts';
import { kindOf } from '../../snapshot/unread/layout.ts';

const CONTROLS = 'button,summary,[role=button],[role=tab],a[href^="#"],a[href^="javascript:"],a:not([href])';
/** A shorter text is a placeholder, or the words around the control. */
const MIN_PLAIN_LENGTH = 200;
const MAX_LABEL_DISTANCE = 5;

/** The control may itself be hidden, in a description that is cut short. */
export function findControl(snapshot: Snapshot): Element | undefined {
  const { shadowRoots, frames } = innerRootsOf(snapshot);
  const controls = [snapshot.root.source, ...shadowRoots, ...frames]
    .flatMap((root) => Array.from(root.querySelectorAll(CONTROLS)))
    .filter((control) => {
      const element = safeElement(control);
      const labels = [element.textContent, element.getAttribute('aria-label'), element.getAttribute('title')];
      const isOff = element.getAttribute('disabled') !== null || element.getAttribute('aria-disabled') === 'true';
      return !isOff && labels.some((label) => SHOW_TRANSCRIPT_LABEL.test(label?.replace(/\s+/g, ' ').trim() ?? ''));
    });
  const shown = new Set(controls.length > 1 ? snapshot.elements.map(({ source }) => source) : []);
  return controls.find((control) => shown.has(control)) ?? controls[0];
}

/** Returns the blocks of a transcript without times, which the markup or a heading names. It has none of `outside`. */
export function findPlainTranscript(
  { elements, blocks }: Snapshot,
  control: Element | undefined,
  outside: (ElementNode | undefined)[],
): Span | undefined {
  const read = (name: string): string => (control && safeElement(control).getAttribute(name)) ?? '';
  const target = read('aria-controls') || read('href').slice(1);
  const isOpened = ({ tag, attributes, opener, source }: ElementNode): boolean =>
    control !== undefined &&
    (elements[opener]?.source === control ||
      (target !== '' && attributes.id === target) ||
      (tag === 'details' && source === control.parentElement));
  const box = elements.find((element) => {
    const { parent, attributes, textLength } = element;
    if (textLength < MIN_PLAIN_LENGTH || !parent || outside.some((each) => contains(element, each))) return false;
    return isOpened(element) || TRANSCRIPT_WORD.test(`${attributes.class} ${attributes.id}`);
  });
  if (box) return box;
  const heading = blocks.find(({ element, text }) => HEADING_TAGS.has(element.tag) && TRANSCRIPT_LABEL.test(text));
  const first = heading && blocks[heading.index + 1]?.element;
  if (!first) return undefined;
  const isText = (block: Block | undefined): block is Block =>
    block !== undefined &&
    block.element.parent === first.parent &&
    (block.element.tag === 'p' || kindOf(block.element) === kindOf(first));
  let endBlock = heading.index + 1;
  let length = 0;
  for (let block = blocks[endBlock]; isText(block); block = blocks[++endBlock]) length += weightedLength(block.text);
  return length >= MIN_PLAIN_LENGTH ? { firstBlock: heading.index, endBlock } : undefined;
}

/** Returns the page's heading over a transcript that starts at this block. A search field may stand between them. */
export function labelBefore(block: number, { blocks }: Snapshot): Block | undefined {
  return blocks
    .slice(Math.max(0, block - MAX_LABEL_DISTANCE), block)
    .findLast(({ text }) => TRANSCRIPT_LABEL.test(text));
}
