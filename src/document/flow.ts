import { type DocumentNode, type Paragraph, runsOf } from './nodes.ts';
import { Format, type Run, type RunContent, type Styling, sameStyling, styled, UNSTYLED } from './runs.ts';

// These patterns leave joiners and direction marks alone, because those change how text reads.
const UNTIDY = /[^\S \u3000]| {2}|[\xad\u200b]/;
const INVISIBLE = /[\xad\ufeff]|\u200b(?=\s|$)|^\u200b/g;
const SPACES = /[^\S\u3000]+/g;
const ZERO_WIDTH = /^[\s\u200b-\u200f\u2060]*$/;

/** The content of a node that is being read. */
export interface Container {
  readonly kind: DocumentNode['kind'] | 'root';
  readonly children: DocumentNode[];
  /** The state of a check box that comes before all of the container's content. */
  checked?: boolean;
}

/** Collects content in reading order. It opens paragraphs as needed, and puts no space at either end of a line. */
export class Flow {
  readonly root: Container = { kind: 'root', children: [] };
  container = this.root;
  /** The formats and link that the next content gets. */
  styling: Readonly<Styling> = UNSTYLED;
  /** Whether the next content is inside one of the user's marks. */
  isMarked = false;
  #paragraph: Paragraph | undefined;
  #gap: Run | undefined;

  /** The latest block of the open paragraph, or -1. */
  get block(): number {
    return this.#paragraph?.blocks.at(-1) ?? -1;
  }

  /** Lets the open paragraph go on with the text of another block. */
  continueIn(block: number): void {
    this.#paragraph?.blocks.push(block);
  }

  text(raw: string, block: number, styling = this.styling): void {
    const text = UNTIDY.test(raw) ? raw.replace(INVISIBLE, '').replace(SPACES, ' ') : raw;
    const start = text.length - text.trimStart().length;
    const words = text.trim();
    if (start > 0) this.space(text.charAt(start - 1));
    if (!words || (this.block !== block && words.charAt(0) >= '\u200b' && ZERO_WIDTH.test(words))) return;
    this.inline({ kind: 'text', text: words }, block, styling);
    if (start + words.length < text.length) this.space(text.charAt(text.length - 1));
  }

  space(text = ' '): void {
    if (this.#paragraph) this.#gap ??= styled({ kind: 'space', text }, this.#withMark(this.styling));
  }

  /** Two line breaks in a row end the paragraph. */
  lineBreak(): void {
    if (this.#gap?.kind === 'break') this.#endParagraph();
    else if (this.#paragraph) this.#gap = styled({ kind: 'break' }, this.#withMark(this.styling));
  }

  inline(content: RunContent, block: number, given = this.styling): void {
    const styling = this.#withMark(given);
    if (this.block !== block) this.#endParagraph();
    const { runs } = this.#paragraph ?? this.#openParagraph(block);
    const gap = this.#gap;
    const last = runs[runs.length - 1];
    this.#gap = undefined;
    const continuesRun = content.kind === 'text' && last?.kind === 'text' && sameStyling(last, styling);
    if (continuesRun && (!gap || (gap.kind === 'space' && hasStylingOf(gap, styling)))) {
      last.text += gap ? gap.text + content.text : content.text;
      return;
    }
    if (gap) runs.push(gap);
    runs.push(styled(content, styling));
  }

  /** Lazy loaders often lay the real picture over a preview of itself. */
  repeatsImage(src: string): boolean {
    const [only, more] = runsOf(this.container.children.at(-1));
    return only?.kind === 'image' && only.src === src && !more && !this.#gap;
  }

  add(node: DocumentNode): void {
    this.#endParagraph();
    this.container.children.push(node);
  }

  /** Fills a new container with what `read` adds. The caller makes a node of it. */
  collect(kind: Container['kind'], read: () => void): Container {
    const outer = this.container;
    const container: Container = { kind, children: [] };
    this.#endParagraph();
    this.container = container;
    read();
    this.#endParagraph();
    this.container = outer;
    return container;
  }

  /** Works like `collect`, but the sentence that the footnote interrupts continues afterwards. */
  collectFootnote(read: () => void): Container {
    const { styling } = this;
    const paragraph = this.#paragraph;
    const gap = this.#gap;
    this.styling = UNSTYLED;
    const container = this.collect('footnote', read);
    this.#paragraph = paragraph;
    this.#gap = gap;
    this.styling = styling;
    return container;
  }

  #withMark(styling: Styling): Styling {
    return this.isMarked ? { ...styling, formats: styling.formats | Format.marked } : styling;
  }

  #endParagraph(): void {
    this.#paragraph = undefined;
    this.#gap = undefined;
  }

  #openParagraph(block: number): Paragraph {
    this.#paragraph = { kind: 'paragraph', runs: [], blocks: [block] };
    this.container.children.push(this.#paragraph);
    return this.#paragraph;
  }
}

function hasStylingOf(gap: Styling, { formats, href }: Styling): boolean {
  return (formats & ~gap.formats) === 0 && (!(formats & Format.link) || gap.href === href);
}
