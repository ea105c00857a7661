// Copies of training pages with one kind of hint taken away, so that the model learns to do without it.
import type { Passage } from '../../src/score/facts/passages.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { Label } from './labels.ts';

const LANDMARKS = /^(article|main|nav|aside|header|footer|section)$/;

/** As on sites whose class names are generated, or in another language, and that use `div` for everything. */
export function hideNames(snapshot: Snapshot): void {
  for (const element of snapshot.elements) {
    const { class: classes, href } = element.attributes;
    element.attributes = { href, class: classes && withoutWords(classes) };
    if (LANDMARKS.test(element.tag)) element.tag = 'div';
  }
  snapshot.head.jsonLd = [];
}

/** As in a language that the corpus lacks. */
export function hideWords(snapshot: Snapshot): void {
  const shift = (text: string): string =>
    text.replace(/[a-y]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1));
  for (const block of snapshot.blocks) block.text = shift(block.text);
  for (const meta of snapshot.head.metas) meta.content = shift(meta.content ?? '');
  snapshot.head.title = shift(snapshot.head.title);
}

/** As in a news flash, whose few lines are outweighed by the page around them. Returns the labels that remain. */
export function shorten(passages: Passage[], labels: Label[], mostWords: number): Label[] {
  let words = 0;
  const last = labels.findLastIndex(({ body }) => body > 0);
  return labels.filter((label, index) => {
    const isCut = words > mostWords && index <= last;
    words += label.words * label.body;
    if (isCut) (passages[index] as Passage).block.text = '';
    return !isCut;
  });
}

/** A name that still tells elements apart, and holds no word. */
function withoutWords(name: string): string {
  return name.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3000));
}
