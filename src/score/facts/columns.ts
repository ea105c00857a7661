import { SECTION_NAME } from '../../lexicon/roles.ts';
import { holds } from '../../snapshot/spans.ts';
import { HEADING_TAGS } from '../../snapshot/tags.ts';
import { type Block, type ElementNode, isElement, type Snapshot } from '../../snapshot/types.ts';
import type { Column, Passage } from './passages.ts';

/** Authors write these, and a theme puts its own parts in boxes of other kinds. */
const WRITTEN_TAG = /^(?:p|h\d|[uod]l|li|d[td]|pre|blockquote|t(?:able|head|body|r|[hd])|details|summary)$/;
/** Programs put a box around each of these, for scrolling, a button or an anchor. */
const WRAPPED_TAG = /^(?:pre|table|h\d)$/;
/** An editor that wraps every block in a box of its own leaves at least this many of them side by side. */
const MIN_WRAPPERS = 3;

/** Finds the page's columns, and gives each passage that stands in one its own. The headline stands in none. */
export function findColumns(snapshot: Snapshot, passages: Passage[], headline: Passage | undefined): Column[] {
  const boxes = new Boxes(snapshot, headline?.block);
  const columns = new Map<ElementNode, Column>();
  for (const passage of passages) {
    if (passage === headline || !WRITTEN_TAG.test(passage.block.element.tag)) continue;
    const element = boxes.around(passage.block.element);
    const column = columns.get(element) ?? { element, passages: [], length: 0 };
    if (column.passages.push(passage) === 1) columns.set(element, column);
    column.length += passage.text.length * (1 - passage.linkShare);
    passage.column = column;
  }
  return [...columns.values()];
}

/** Finds for an element the nearest box around it that is no part of a written text. */
class Boxes {
  readonly #snapshot: Snapshot;
  readonly #headline: Block | undefined;
  readonly #known = new Map<ElementNode, ElementNode>();
  readonly #wrapperCounts = new Map<ElementNode, number>();

  constructor(snapshot: Snapshot, headline: Block | undefined) {
    this.#snapshot = snapshot;
    this.#headline = headline;
  }

  around(element: ElementNode): ElementNode {
    const { parent } = element;
    const box = this.#known.get(element) ?? (parent && this.#isPart(element, parent) ? this.around(parent) : element);
    this.#known.set(element, box);
    return box;
  }

  #isPart(element: ElementNode, parent: ElementNode): boolean {
    const { tag, attributes, firstBlock } = element;
    if (holds(element, this.#headline)) return false;
    if (WRITTEN_TAG.test(tag)) return true;
    const isHeaded = HEADING_TAGS.has(this.#snapshot.blocks[firstBlock]?.element.tag ?? '');
    if (isHeaded && (tag === 'section' || SECTION_NAME.test(attributes.class ?? ''))) return true;
    const inner = wrappedIn(element);
    return inner !== undefined && (WRAPPED_TAG.test(inner.tag) || this.#wrappersIn(parent) >= MIN_WRAPPERS);
  }

  #wrappersIn(parent: ElementNode): number {
    const count =
      this.#wrapperCounts.get(parent) ?? parent.children.filter((child) => isElement(child) && wrappedIn(child)).length;
    this.#wrapperCounts.set(parent, count);
    return count;
  }
}

/** Returns the written element that is all the content of a box. */
function wrappedIn({ tag, children, firstBlock, endBlock }: ElementNode): ElementNode | undefined {
  if (tag !== 'div' && tag !== 'figure') return undefined;
  const inner = children.find(
    (child): child is ElementNode => isElement(child) && child.firstBlock === firstBlock && child.endBlock === endBlock,
  );
  return inner && (WRITTEN_TAG.test(inner.tag) ? inner : wrappedIn(inner));
}
