import { imageSource, inPageSource } from '../recognize/image.ts';
import { bisect } from '../shared/bisect.ts';
import { blankControls, withoutControls } from '../shared/control-characters.ts';
import { hash } from '../shared/hash.ts';
import { type ElementNode, isText, oncePerSnapshot, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';
import type { TextRange } from './types.ts';

/** A text node, image or formula, with its range in the page's text. */
export interface Leaf extends TextRange {
  node: SnapshotNode;
}

const UNCOUNTED = /[\s\xad\u200b]+/g;
const COUNTED = /[^\s\xad\u200b]/;
const PRIVATE_USE = { first: 0xe000, size: 6400 };
/** Captures an image's file name, without the size that a site adds to it. */
const IMAGE_NAME = /([^/=]+?)(?:[-_]\d+x\d+|@\dx|-scaled)?\.(?:jpe?g|png|gif|webp|avif|svg)(?:[?#]|$)/i;
/** `IMAGE_NAME` would be slow on a longer address. */
const MAX_ADDRESS_LENGTH = 2000;

/**
 * The page's visible text as one string, in which marks are located. It has no white space, so that markup and line
 * breaks do not affect it. A placeholder of two private-use characters stands for each image and formula.
 */
export class PageText {
  readonly text: string;
  readonly leaves: Leaf[] = [];

  constructor({ root }: Snapshot) {
    const parts: string[] = [];
    let end = 0;
    const visit = (node: SnapshotNode): void => {
      const part = isText(node) ? withoutWhitespace(node.text) : placeholderFor(node);
      if (part) {
        parts.push(part);
        this.leaves.push({ node, start: end, end: end + part.length });
        end += part.length;
      } else if (!isText(node)) for (const child of node.children) visit(child);
    };
    visit(root);
    this.text = parts.join('');
  }

  /** Returns the leaves that overlap the text range. */
  leavesIn({ start, end }: TextRange): Leaf[] {
    return this.leaves.slice(this.#leafIndexAt(start), this.#leafIndexAt(end - 1) + 1);
  }

  #leafIndexAt(position: number): number {
    return bisect(0, this.leaves.length, (index) => (this.leaves[index] as Leaf).end <= position);
  }
}

export const pageTextOf = oncePerSnapshot((snapshot) => new PageText(snapshot));

export function withoutWhitespace(text: string): string {
  return withoutControls(text).replace(UNCOUNTED, '');
}

/** Converts a range of the page's text to offsets in `text`, which is the text of `leaf` with its white space. */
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

/** Returns '' unless the element is an image or a formula. Embeds are left out, since most that change are adverts. */
function placeholderFor(element: ElementNode): string {
  const name = element.formula?.tex ?? (element.tag === 'img' ? imageName(element) : '');
  if (!name) return '';
  const value = hash(name);
  const { first, size } = PRIVATE_USE;
  return String.fromCharCode(first + (value % size), first + (Math.floor(value / size) % size));
}

/** Returns a name that stays the same when the image moves to another host or is served in another size. */
function imageName(image: ElementNode): string {
  const address = imageSource(image);
  // An address that works only inside the page changes at each visit.
  if (!address) return inPageSource(image) && `in page ${image.attributes.alt ?? ''}`;
  if (address.startsWith('data:') || address.length > MAX_ADDRESS_LENGTH) return address;
  return IMAGE_NAME.exec(address)?.[1] ?? address.replace(/^\w+:\/\/[^/]*/, '');
}
