import { withoutControls } from '../shared/control-characters.ts';
import type { BlockList } from './blocks.ts';
import { fontAt } from './font.ts';
import { isIllegible } from './illegible.ts';
import { areSetApart, type PlacedText } from './inline.ts';
import { type OpenElement, whiteSpaceAt } from './open-element.ts';
import type { RangeFilter } from './range.ts';
import type { MutableText } from './types.ts';

const COLLAPSIBLE = /[\t\n\f\r]| {2}/;

/** Adds the page's text nodes to the snapshot, with their white space as the page shows it. */
export class TextReader {
  readonly #list: BlockList;
  readonly #filter: RangeFilter | undefined;
  #lastText: PlacedText | undefined;

  constructor(list: BlockList, filter: RangeFilter | undefined) {
    this.#list = list;
    this.#filter = filter;
  }

  read(source: Text, current: OpenElement): void {
    if (current.invisible || this.#filter?.isInClosedDetails(source, current)) return;
    const data = withoutControls(this.#filter ? this.#filter.textOf(source, current) : source.data);
    if (data === '') return;
    const isBlank = data.trim() === '';
    const isBetweenBlocks = isBlank && !current.inPre && !this.#list.isOpen;
    if (isBetweenBlocks && data.includes('\n')) return;
    if (!isBlank && isIllegible(current)) return;

    const whiteSpace = current.inPre ? 'keep' : whiteSpaceAt(current);
    let text = whiteSpace === 'collapse' && COLLAPSIBLE.test(data) ? data.replace(/[ \t\n\f\r]+/g, ' ') : data;
    // Space between blocks is otherwise kept, since it may be the indent of a line of code.
    if (isBetweenBlocks && whiteSpace === 'collapse' && text === ' ') return;
    const placed = { text, within: current };
    if (this.#lastText && this.#list.endsInText && !current.inPre && areSetApart(this.#lastText, placed))
      text = ` ${text}`;
    this.#lastText = placed;
    const node: MutableText = {
      tag: '#text',
      text,
      whiteSpace,
      font: fontAt(current),
      parent: current.node,
      block: -1,
      source,
    };
    current.node.children.push(node);
    if (!isBetweenBlocks) this.#list.addText(node, current.container, isBlank);
  }
}
