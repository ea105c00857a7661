import { type Font, oncePerSnapshot } from '../snapshot/types.ts';

/** Shorter blocks are often headings and labels, whose fonts are not the body's. */
const MIN_PARAGRAPH_LENGTH = 40;

/** The font of most of the page's running text. Only text that differs from it is a heading or emphasis. */
export const bodyFontOf = oncePerSnapshot(({ blocks }): Font => {
  const lengthOfSize = new Map<number, number>();
  const lengths = { all: 0, bold: 0, italic: 0, monospace: 0 };
  for (const block of blocks) {
    if (block.text.length < MIN_PARAGRAPH_LENGTH) continue;
    for (const { font, text } of block.texts) {
      if (font.size > 0) lengthOfSize.set(font.size, (lengthOfSize.get(font.size) ?? 0) + text.length);
      lengths.all += text.length;
      if (font.bold) lengths.bold += text.length;
      if (font.italic) lengths.italic += text.length;
      if (font.monospace) lengths.monospace += text.length;
    }
  }
  const [size = 0] = [...lengthOfSize].sort((a, b) => b[1] - a[1])[0] ?? [];
  const isUsual = (length: number): boolean => 2 * length > lengths.all;
  return { size, bold: isUsual(lengths.bold), italic: isUsual(lengths.italic), monospace: isUsual(lengths.monospace) };
});
