// Compares the finished document with the kept blocks, to find what was kept and still did not reach the note.

import { type DocumentNode, leavesOf } from '../document/nodes.ts';
import { charactersOf, isComment } from '../document/runs.ts';
import { unicodePattern } from '../lexicon/pattern.ts';
import { embedLink } from '../recognize/embed.ts';
import { emojiOf, isPicture } from '../recognize/figure.ts';
import { imageSource } from '../recognize/image.ts';
import { contentOf, type KeptContent } from '../select/select.ts';
import { lettersOf } from '../shared/letters.ts';
import type { Block, ElementNode, Snapshot, SnapshotNode, TextNode } from '../snapshot/types.ts';
import { Labels } from './labels.ts';

export type Leaf = ReturnType<typeof leavesOf>[number];

/** A text, a picture, a formula or an embed of a kept block that the document lacks. */
export interface Dropped {
  node: SnapshotNode;
  /** The leaf that holds the rest of the block, and the number of its letters and digits before the node's place. */
  leaf: Leaf | undefined;
  offset: number;
}

/** A label may move this many blocks away, as that of a tab or the name of a file does. */
const MAX_MOVE = 8;
const MIN_SURE_LETTERS = 9;
/** A list or a footnote has a number of its own in the note, in place of the typed one. */
const TYPED_MARKER = unicodePattern`^\s*[[(（]?[\p{L}\p{N}]{1,4}[.、:：)）\]]`;

/** Returns what the document lacks of each of the blocks, in page order. `images` says whether it may have pictures. */
export function findDropped(
  snapshot: Snapshot,
  keptContent: KeptContent,
  nodes: readonly DocumentNode[],
  { images }: { images: boolean },
  blocks: readonly Block[] = snapshot.blocks,
): Map<number, Dropped[]> {
  const written = new Written(nodes);
  const labels = new Labels(snapshot, keptContent);
  const dropped = new Map<number, Dropped[]>();
  for (const block of blocks) {
    const { index } = block;
    if (!keptContent.kept[index] || (block.media.length === 0 && written.isExactly(block))) continue;
    const { texts, media } = contentOf(block, keptContent);
    const lacking: Dropped[] = [];
    const nearby = (kind: Leaf['kind']): boolean => written.near(index).some(({ leaf }) => leaf.kind === kind);
    for (const text of texts) {
      if (labels.isLineNumber(text, nearby) || written.takes(text)) continue;
      if (!labels.isLabel(text, nearby) && !written.hasMoved(text, labels.isInCell(text)))
        lacking.push({ node: text, ...written.placeIn(index) });
    }
    for (const node of media)
      if (!labels.isRewritten(node) && !written.hasMedium(node, images))
        lacking.push({ node, leaf: undefined, offset: 0 });
    if (lacking.length > 0) dropped.set(index, lacking);
  }
  return dropped;
}

interface Cursor {
  leaf: Leaf;
  text: string;
  letters?: string;
  /** The letters before this offset have been matched with the page's text. */
  offset: number;
}

/** The content of a document, by the blocks that it was made from. */
class Written {
  readonly #byBlock = new Map<number, Cursor[]>();
  readonly #addresses = new Set<string>();
  /** The block of the last match, and the place of its leaf among that block's leaves. */
  #last = { block: -1, place: 0 };

  constructor(nodes: readonly DocumentNode[]) {
    for (const leaf of leavesOf(nodes)) {
      let text = 'text' in leaf ? leaf.text : 'tex' in leaf ? leaf.tex : '';
      for (const run of 'runs' in leaf ? leaf.runs : []) {
        if (!isComment(run)) text += charactersOf(run);
        if (run.kind === 'image') this.#addresses.add(run.src);
        if (run.href) this.#addresses.add(run.href);
      }
      const cursor = { leaf, text, offset: 0 };
      for (const block of leaf.blocks) if (!this.#byBlock.get(block)?.push(cursor)) this.#byBlock.set(block, [cursor]);
    }
  }

  isExactly({ index, text }: Block): boolean {
    return this.#of(index)[0]?.text === text;
  }

  /** Matches a text with the next letters that its block's leaves have, so that a repeated word counts only once. */
  takes({ text, block }: TextNode): boolean {
    // A text whose line ends are kept may have become several paragraphs.
    return text.split('\n').every((line) => {
      const bare = (): string => lettersOf(line.replace(TYPED_MARKER(), ''));
      return this.#take(lettersOf(line), block) || (TYPED_MARKER().test(line) && this.#take(bare(), block));
    });
  }

  #take(letters: string, block: number): boolean {
    if (!letters) return true;
    const cursors = this.#of(block);
    // The leaves of a block are mostly taken in their order.
    const start = this.#last.block === block ? this.#last.place : 0;
    return cursors.some((_, step) => {
      const place = (start + step) % cursors.length;
      const cursor = cursors[place] as Cursor;
      const at = lettersIn(cursor).indexOf(letters, cursor.offset);
      if (at < 0) return false;
      // A short match further on may be chance, and must not make the text before it look lost.
      if (at === cursor.offset || letters.length >= MIN_SURE_LETTERS) cursor.offset = at + letters.length;
      this.#last = { block, place };
      return true;
    });
  }

  /** Whether the text is elsewhere in its block or near it. The cells of a table often have equal values by chance. */
  hasMoved({ text, block }: TextNode, isInCell: boolean): boolean {
    const letters = lettersOf(text);
    return (isInCell ? this.#of(block) : this.near(block)).some((cursor) => lettersIn(cursor).includes(letters));
  }

  placeIn(block: number): Omit<Dropped, 'node'> {
    const cursor = this.#of(block)[this.#last.block === block ? this.#last.place : 0];
    return { leaf: cursor?.leaf, offset: cursor?.offset ?? 0 };
  }

  hasMedium(node: ElementNode, images: boolean): boolean {
    const { tag, formula, block } = node;
    const cursors = this.#of(block);
    if (formula) {
      const letters = lettersOf(formula.tex);
      // A display formula may be rewritten, as when its environment changes or its parts are joined.
      const has = (cursor: Cursor): boolean => cursor.leaf.kind === 'formula' || lettersIn(cursor).includes(letters);
      return cursors.some(has) || (formula.display && cursors.some(({ text }) => text));
    }
    if (tag === 'img' && (!images || !isPicture(node) || emojiOf(node) || node.attributes.mermaidSource)) return true;
    const address = tag === 'img' ? imageSource(node) : tag === 'input' ? '' : embedLink(node)?.url;
    return !address || this.#addresses.has(address);
  }

  near(block: number): Cursor[] {
    return Array.from({ length: 2 * MAX_MOVE + 1 }, (_, step) => this.#of(block - MAX_MOVE + step)).flat();
  }

  #of(block: number): Cursor[] {
    return this.#byBlock.get(block) ?? [];
  }
}

function lettersIn(cursor: Cursor): string {
  cursor.letters ??= lettersOf(cursor.text);
  return cursor.letters;
}
