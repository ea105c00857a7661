import { imageSource, inPageSource } from '../recognize/image.ts';
import { blankControls, withoutControls } from '../shared/control-characters.ts';
import { hash } from '../shared/hash.ts';
import { oncePerSnapshot } from '../snapshot/memo.ts';
import { type ElementNode, isText, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';
import type { TextRange } from './types.ts';

/** A text, picture or formula, and its place in the page's text. */
export interface Leaf extends TextRange {
  node: SnapshotNode;
}

const UNCOUNTED = /[\s\xad\u200b]+/g;
const COUNTED = /[^\s\xad\u200b]/;
const PRIVATE_USE = { first: 0xe000, size: 6400 };
/** The name of a picture's file, less the size that a site adds to it. */
const PICTURE_NAME = /([^/=]+?)(?:[-_]\d+x\d+|@\dx|-scaled)?\.(?:jpe?g|png|gif|webp|avif|svg)(?:[?#]|$)/i;
/** The pattern above would be slow on a longer one. */
const LONGEST_ADDRESS = 2000;

/**
 * All that a page shows as one string, in which marks have their places. It has no white space, so that neither markup
 * nor line breaks bear on it. Two characters of their own stand for each picture and formula.
 */
export class PageText {
  readonly text: string;
  readonly leaves: Leaf[] = [];

  constructor({ root }: Snapshot) {
    const parts: string[] = [];
    let end = 0;
    const visit = (node: SnapshotNode): void => {
      const part = isText(node) ? squeeze(node.text) : standIn(node);
      if (part) {
        parts.push(part);
        this.leaves.push({ node, start: end, end: end + part.length });
        end += part.length;
      } else if (!isText(node)) for (const child of node.children) visit(child);
    };
    visit(root);
    this.text = parts.join('');
  }

  /** Those that the text range has any part of. */
  leavesIn({ start, end }: TextRange): Leaf[] {
    return this.leaves.slice(this.#leafAt(start), this.#leafAt(end - 1) + 1);
  }

  #leafAt(position: number): number {
    let [low, high] = [0, this.leaves.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.leaves[middle] as Leaf).end <= position) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export const pageTextOf = oncePerSnapshot((snapshot) => new PageText(snapshot));

export function squeeze(text: string): string {
  return withoutControls(text).replace(UNCOUNTED, '');
}

/** Where a text range of the page's text lies in `text`, which is that of `leaf` with its white space. */
export function offsetsIn(text: string, leaf: TextRange, { start, end }: TextRange): TextRange {
  const offsets = { start: 0, end: 0 };
  const blanked = blankControls(text);
  for (let offset = 0, position = leaf.start; offset < text.length && position < end; offset++) {
    if (!COUNTED.test(blanked.charAt(offset))) continue;
    if (position++ === Math.max(start, leaf.start)) offsets.start = offset;
    offsets.end = offset + 1;
  }
  return offsets;
}

/** Empty for any other element. Embeds do not count, since most that come and go are adverts. */
function standIn(element: ElementNode): string {
  const identity = element.formula?.tex ?? (element.tag === 'img' ? pictureName(element) : '');
  if (!identity) return '';
  const value = hash(identity);
  const { first, size } = PRIVATE_USE;
  return String.fromCharCode(first + (value % size), first + (Math.floor(value / size) % size));
}

/** What stays the same when a picture moves to another host, or is served in another size. */
function pictureName(image: ElementNode): string {
  const address = imageSource(image);
  // An address that works only inside the page is another at each visit.
  if (!address) return inPageSource(image) && `in page ${image.attributes.alt ?? ''}`;
  if (address.startsWith('data:') || address.length > LONGEST_ADDRESS) return address;
  return PICTURE_NAME.exec(address)?.[1] ?? address.replace(/^\w+:\/\/[^/]*/, '');
}
