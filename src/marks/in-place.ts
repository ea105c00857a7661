import type { Builder, MarkWriter } from '../document/builder.ts';
import type { DocumentNode, Paragraph } from '../document/nodes.ts';
import { COMMENT_LABEL, Format, type Run, styled, UNSTYLED } from '../document/runs.ts';
import { type ElementNode, isText, type SnapshotNode, type TextNode } from '../snapshot/types.ts';
import { type Leaf, offsetsIn, type PageText } from './page-text.ts';
import type { Mark, TextRange } from './types.ts';

export interface MarkedTextRange extends TextRange {
  mark: Mark;
}

const LONG_LINE = /^(.{80}).+/u;

/** Writes marks in their place in the body, and their comments as footnotes. An instance serves one build. */
export class InPlace implements MarkWriter {
  readonly #text: PageText;
  /** Each node with marked content has its range of the page's text, and the marks that overlap it. */
  readonly #touched = new Map<SnapshotNode, TextRange & { marks: MarkedTextRange[] }>();
  /** The marks of which some part has been written. */
  readonly #begun = new Set<MarkedTextRange>();
  readonly #ended = new Set<MarkedTextRange>();
  readonly #footnotes: DocumentNode[] = [];

  constructor(text: PageText, marks: MarkedTextRange[]) {
    this.#text = text;
    for (const marked of marks) for (const leaf of text.leavesIn(marked)) this.#touch(leaf, marked);
  }

  /** Whether the whole mark has been written, with its comment. */
  hasWritten(marked: MarkedTextRange): boolean {
    return this.#ended.has(marked);
  }

  *cut(node: TextNode, builder: Builder): Iterable<TextNode> {
    const leaf = this.#touched.get(node);
    if (!leaf) return yield node;
    const edges = leaf.marks.flatMap(({ start, end }) => [start, end]).filter((at) => at > leaf.start && at < leaf.end);
    let [start, done] = [leaf.start, 0];
    for (const end of [...new Set(edges).add(leaf.end)].sort((one, other) => one - other)) {
      const offsets = offsetsIn(node.text, leaf, { start, end });
      yield { ...node, text: node.text.slice(done, offsets.start) };
      const covering = leaf.marks.filter((marked) => marked.start < end && marked.end > start);
      this.#begin(covering, builder);
      yield { ...node, text: node.text.slice(offsets.start, offsets.end) };
      this.#reach(end, leaf.marks, node, builder);
      [start, done] = [end, offsets.end];
    }
    yield { ...node, text: node.text.slice(done) };
  }

  enter(element: ElementNode, builder: Builder): void {
    const isShown = element.formula || (element.tag === 'img' && builder.options.images);
    if (isShown) this.#begin(this.#touched.get(element)?.marks ?? [], builder);
  }

  leave(node: SnapshotNode, builder: Builder): void {
    const touched = this.#touched.get(node);
    if (!touched) return;
    // The builder reads a code block whole, so `cut` never sees its text.
    if (hasMadeCode(node, builder)) for (const marked of touched.marks) this.#begun.add(marked);
    this.#reach(touched.end, touched.marks, node, builder);
  }

  footnotes(): DocumentNode[] {
    return this.#footnotes;
  }

  #touch({ node, start, end }: Leaf, marked: MarkedTextRange): void {
    for (let at: SnapshotNode | undefined = node; at; at = at.parent) {
      const touched = this.#touched.get(at) ?? { start, end, marks: [] };
      touched.start = Math.min(touched.start, start);
      touched.end = Math.max(touched.end, end);
      if (touched.marks.at(-1) !== marked) touched.marks.push(marked);
      this.#touched.set(at, touched);
    }
  }

  #begin(marks: MarkedTextRange[], { flow }: Builder): void {
    flow.isMarked = marks.length > 0;
    for (const marked of marks) this.#begun.add(marked);
  }

  /** Ends the marks that reach no further than `position`, which is in `node` or at its end. */
  #reach(position: number, marks: MarkedTextRange[], node: SnapshotNode, builder: Builder): void {
    const { flow } = builder;
    const ending = marks.filter((each) => each.end <= position && this.#begun.has(each) && !this.#ended.has(each));
    const isInCode = hasMadeCode(node, builder);
    flow.isMarked = false;
    for (const marked of ending) {
      this.#ended.add(marked);
      const block = flow.block >= 0 ? flow.block : (this.#text.leavesIn(marked).at(-1) as Leaf).node.block;
      // No markup works inside a code block, so a line under the block quotes the marked text.
      if (isInCode) {
        const excerpt = excerptOf(marked.mark, marked.start >= (this.#touched.get(node)?.start ?? 0));
        flow.space();
        flow.text(excerpt, block, { ...UNSTYLED, formats: Format.marked | Format.code });
      }
      if (!marked.mark.comment.trim()) continue;
      const label = COMMENT_LABEL + (this.#footnotes.length + 1);
      flow.inline({ kind: 'footnote-reference', label }, block, UNSTYLED);
      this.#footnotes.push({ kind: 'footnote', label, children: paragraphsOf(marked.mark.comment) });
    }
    flow.isMarked = marks.some(({ start, end }) => start < position && position < end);
  }
}

/** Whether the builder has just turned the node into a code block. */
function hasMadeCode(node: SnapshotNode, { flow }: Builder): boolean {
  const last = flow.container.children.at(-1);
  if (last?.kind !== 'code' || isText(node)) return false;
  return last.blocks.some((block) => block >= node.firstBlock && block < node.endBlock);
}

/** Returns the first and last lines of a mark that ends in code. */
function excerptOf({ text }: Mark, startsInCode: boolean): string {
  const lines = text.split('\n').map((line) => line.trim());
  const shortened = (line = ''): string => line.replace(LONG_LINE, '$1…');
  if (startsInCode && lines.length === 1) return shortened(lines[0]);
  return `${startsInCode ? shortened(lines[0]) : ''} … ${shortened(lines.at(-1))}`;
}

/** A comment is plain text, with the user's line ends. */
export function paragraphsOf(text: string): Paragraph[] {
  const runsOf = (line: string, index: number): Run[] => [
    ...(index > 0 ? [styled({ kind: 'break' })] : []),
    styled({ kind: 'text', text: line.trim() }),
  ];
  return text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => ({ kind: 'paragraph', runs: paragraph.trim().split('\n').flatMap(runsOf), blocks: [] }));
}
