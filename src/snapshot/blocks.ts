import type { MutableBlock, MutableElement, MutableText } from './types.ts';

const UNTIDY_SPACE = /\s\s|[^\S ]/;

/** Groups text, media and line breaks into blocks, in reading order. */
export class BlockList {
  readonly blocks: MutableBlock[] = [];
  #open: MutableBlock | undefined;
  #followsBreak = false;
  #endsInText = false;

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** Whether the next text would touch the last, with no gap, break or media between them. */
  get endsInText(): boolean {
    return this.#endsInText;
  }

  /** The index of the block that the next text or media will join. */
  get nextIndex(): number {
    return this.#open?.index ?? this.blocks.length;
  }

  addText(node: MutableText, container: MutableElement, isBlank: boolean): void {
    const block = this.#openIn(container);
    node.block = block.index;
    block.texts.push(node);
    block.text += node.text;
    this.#endsInText = true;
    if (!isBlank) this.#followsBreak = false;
  }

  addMedia(node: MutableElement, container: MutableElement): void {
    const block = this.#openIn(container);
    node.block = block.index;
    block.media.push(node);
    this.#endsInText = false;
    this.#followsBreak = false;
  }

  addBreak(node: MutableElement, container: MutableElement, isPreformatted: boolean): void {
    const block = isPreformatted ? this.#openIn(container) : this.#open;
    if (!block) return;
    node.block = block.index;
    this.addGap();
    if (this.#followsBreak && !isPreformatted) this.close();
    else this.#followsBreak = true;
  }

  /** Keeps words apart where a line starts inside a block that must stay whole. */
  addGap(): void {
    if (this.#open) this.#open.text += ' ';
    this.#endsInText = false;
  }

  close(): void {
    if (!this.#open) return;
    const text = this.#open.text.trim();
    this.#open.text = UNTIDY_SPACE.test(text) ? text.replace(/\s+/g, ' ') : text;
    this.#open = undefined;
    this.#endsInText = false;
    this.#followsBreak = false;
  }

  #openIn(element: MutableElement): MutableBlock {
    if (!this.#open) {
      this.#open = { index: this.blocks.length, element, text: '', texts: [], media: [] };
      this.blocks.push(this.#open);
    }
    return this.#open;
  }
}
