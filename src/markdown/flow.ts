import { CleanNode, Mark, plainRun, type Run } from './tree.ts';

// Joiners and direction marks are not in here: they change how text reads.
const UNTIDY = /[^\S \u3000]| {2}|[\xad\u200b]/;
const INVISIBLE = /[\xad\ufeff]|\u200b(?=\s|$)|^\u200b/g;
const SPACES = /[^\S\u3000]+/g;
const ZERO_WIDTH = /^[\s\u200b-\u200f\u2060]*$/;

/** Writes the clean tree in reading order. It opens paragraphs as needed, with no space at the edge of a line. */
export class Flow {
  readonly root = new CleanNode('DIV');
  container = this.root;
  /** What applies to the content that comes next. */
  marks = 0;
  href = '';
  private paragraph: { runs: Run[]; blocks: number[] } | undefined;
  private gap: Run | undefined;

  /** The block of the open paragraph, or -1. */
  get block(): number {
    return this.paragraph?.blocks[0] ?? -1;
  }

  text(raw: string, block: number): void {
    const text = UNTIDY.test(raw) ? raw.replace(INVISIBLE, '').replace(SPACES, ' ') : raw;
    const start = text.length - text.trimStart().length;
    const words = text.trim();
    if (start > 0) this.space(text.charAt(start - 1));
    if (!words || (this.block !== block && words.charAt(0) >= '\u200b' && ZERO_WIDTH.test(words))) return;
    this.inline('text', words, block);
    if (start + words.length < text.length) this.space(text.charAt(text.length - 1));
  }

  space(character = ' '): void {
    if (this.paragraph) this.gap ??= this.run('space', character);
  }

  /** Two in a row end the paragraph. */
  lineBreak(): void {
    if (this.gap?.kind === 'break') this.endParagraph();
    else if (this.paragraph) this.gap = this.run('break', '');
  }

  inline(kind: Run['kind'], text: string, block: number, src = ''): void {
    if (this.block !== block) this.endParagraph();
    const { runs } = this.paragraph ?? this.openParagraph(block);
    const { gap } = this;
    const last = runs[runs.length - 1];
    this.gap = undefined;
    if (kind === 'text' && last?.kind === 'text' && this.isLike(last) && (!gap || this.joinsOver(gap))) {
      last.text += gap ? gap.text + text : text;
      return;
    }
    if (gap) runs.push(gap);
    runs.push(this.run(kind, text, src));
  }

  /** Lazy loaders often lay the real picture over a preview of itself. */
  repeatsImage(src: string): boolean {
    const runs = this.container.childNodes.at(-1)?.runs;
    return runs?.length === 1 && runs[0]?.src === src && !this.gap;
  }

  endParagraph(): void {
    this.paragraph = undefined;
    this.gap = undefined;
  }

  add(node: CleanNode): void {
    this.endParagraph();
    this.container.append(node);
  }

  /** Fills a new node with what `write` writes. The caller decides where it goes. */
  collect(name: string, write: () => void): CleanNode {
    const outer = this.container;
    const node = new CleanNode(name);
    this.endParagraph();
    this.container = node;
    write();
    this.endParagraph();
    this.container = outer;
    return node;
  }

  /** Fills a new top-level node with what `write` writes, and then carries on in mid-sentence. */
  aside(name: string, write: () => void): CleanNode {
    const { paragraph, gap, marks, href } = this;
    this.marks = 0;
    this.href = '';
    const node = this.root.append(this.collect(name, write));
    Object.assign(this, { paragraph, gap, marks, href });
    return node;
  }

  private openParagraph(block: number): { runs: Run[] } {
    this.paragraph = { runs: [], blocks: [block] };
    Object.assign(this.container.append(new CleanNode('P')), this.paragraph);
    return this.paragraph;
  }

  private run(kind: Run['kind'], text: string, src = ''): Run {
    const run = plainRun(kind, text);
    run.marks = this.marks;
    run.href = this.href;
    run.src = src;
    return run;
  }

  private isLike(run: Run): boolean {
    return run.marks === this.marks && run.href === this.href;
  }

  private joinsOver(gap: Run): boolean {
    return (
      gap.kind === 'space' && (this.marks & ~gap.marks) === 0 && (!(this.marks & Mark.link) || gap.href === this.href)
    );
  }
}
