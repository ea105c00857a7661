// Copies of training pages with one kind of hint taken away, so that the model learns to do without it.
import type { Mutable, Snapshot } from '../../src/snapshot/types.ts';
import type { Label } from './labels.ts';

const LANDMARKS = /^(article|main|nav|aside|header|footer|section)$/;

/** Imitates sites whose class names are generated, or in another language, and that use `div` for everything. */
export function hideNames(snapshot: Mutable<Snapshot>): void {
  for (const element of snapshot.elements) {
    const { class: classes, href } = element.attributes;
    element.attributes = { href, class: classes && withoutWords(classes) };
    if (LANDMARKS.test(element.tag)) element.tag = 'div';
  }
  snapshot.head.jsonLd = [];
}

/** Imitates a language that the corpus lacks. */
export function hideWords(snapshot: Mutable<Snapshot>): void {
  const shift = (text: string): string =>
    text.replace(/[a-y]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1));
  for (const block of snapshot.blocks) block.text = shift(block.text);
  for (const meta of snapshot.head.metas) meta.content = shift(meta.content ?? '');
  snapshot.head.title = shift(snapshot.head.title);
}

/** Imitates a news flash, whose few lines are outweighed by the page around them. `labels` go by block. */
export function shorten({ blocks }: Mutable<Snapshot>, labels: Map<number, Label>, mostWords: number): void {
  const last = [...labels].findLast(([, { body }]) => body > 0)?.[0] ?? -1;
  let words = 0;
  for (const [index, label] of labels) {
    const block = blocks[index];
    if (block && words > mostWords && index <= last) block.text = '';
    words += label.words * label.body;
  }
}

/** A name that still tells elements apart, and holds no word. */
function withoutWords(name: string): string {
  return name.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3000));
}
