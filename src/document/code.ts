import { CODE_LINE_NAME, NUMBER_TOKEN_NAME } from '../lexicon/code.ts';
import { calloutNumberOf, changeOf, popupOf } from '../recognize/code/annotations.ts';
import { countLineNumbers, hasGutterClass, isControl } from '../recognize/code/boilerplate.ts';
import type { CodeBlock } from '../recognize/code/code.ts';
import type { KeptContent } from '../select/select.ts';
import { textOf } from '../snapshot/text.ts';
import { siblingIndexOf } from '../snapshot/tree.ts';
import { type ElementNode, isText, type TextNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import type { Item } from './nodes.ts';

export function readCode({ element, language }: CodeBlock, builder: Builder): void {
  const { flow, keptContent } = builder;
  const reader = new CodeReader(keptContent);
  const raw = reader.read(element);
  // A selection that starts within a line lacks that line's indent, which would misalign it with the next lines.
  const indent = reader.blocks.has(0) && raw.trim().includes('\n') ? (builder.snapshot.selection?.indent ?? '') : '';
  const { text, isDiff } = withDiffPrefixes(indent + raw, reader.changes);
  if (text) flow.add({ kind: 'code', text, language: isDiff ? 'diff' : language, blocks: [...reader.blocks] });
  // A diagram that is drawn inside its `pre` leaves no text there.
  else builder.visitChildren(element);
  const explanations = reader.popups.map(([number, popup]): Item => {
    return { kind: 'item', number, checked: undefined, children: builder.collect('item', popup).children };
  });
  if (explanations.length > 0) flow.add({ kind: 'list', children: explanations });
}

/** Tidies the text, and writes `+` and `-` before changed lines if the page shows the changes only by style. */
function withDiffPrefixes(raw: string, changes: Change[]): { text: string; isDiff: boolean } {
  const lines = raw.split('\n');
  const prefixes = new Map<number, string>();
  for (const { line, prefix, text } of changes) {
    const covered = text.trimEnd().split('\n');
    // A changed word within a line gets no prefix.
    if (covered[0]?.trim() !== lines[line]?.trim()) continue;
    for (const offset of covered.keys()) prefixes.set(line + offset, prefix);
  }
  const isDiff = [...prefixes].some(([line, prefix]) => !lines[line]?.trimStart().startsWith(prefix));
  const prefixed = (line: string, at: number): string => (prefixes.get(at) ?? (line && ' ')) + line;
  const text = (isDiff ? lines.map(prefixed).join('\n') : raw)
    .replace(/\r\n?/g, '\n')
    .replace(/^\xa0$/gm, '')
    .replace(/\xa0/g, ' ')
    .replace(/[\0\u200b\ufeff]/g, '');
  const firstLine = text.lastIndexOf('\n', text.length - text.trimStart().length) + 1;
  return { text: text.slice(firstLine).trimEnd(), isDiff };
}

/** Text that the page marks as added or removed, and the line on which it starts. */
interface Change {
  line: number;
  prefix: string;
  text: string;
}

/** Reads a code block's text as it is shown, whatever its lines are made of. */
class CodeReader {
  readonly blocks = new Set<number>();
  readonly changes: Change[] = [];
  /** The explanations that pop up from numbered markers in the code. */
  readonly popups: [number: number, popup: ElementNode][] = [];
  /** The index ranges in `#pieces` that are added or removed code. */
  readonly #changed: { from: number; to: number; prefix: string }[] = [];
  readonly #keptContent: KeptContent;
  readonly #pieces: string[] = [];
  /** Numbers that start a line in an element of their own, with their indexes in `#pieces`. */
  readonly #leadingNumbers: { value: number; at: number }[] = [];
  #atLineStart = true;
  #lastLine: ElementNode | undefined;
  /** After a line's element has ended the line, a newline or `br` that follows must not end it again. */
  #skipsNext: 'nothing' | 'newline' | 'newline-or-br' = 'nothing';

  constructor(keptContent: KeptContent) {
    this.#keptContent = keptContent;
  }

  read(code: ElementNode): string {
    this.#readChildren(code);
    this.#dropLeadingNumbers();
    let [line, piece] = [0, 0];
    for (const { from, to, prefix } of this.#changed.sort((a, b) => a.from - b.from)) {
      const start = this.#pieces[from] === '\n' ? from + 1 : from;
      for (; piece < start; piece++) line += (this.#pieces[piece] as string).split('\n').length - 1;
      this.changes.push({ line, prefix, text: this.#pieces.slice(start, to).join('') });
    }
    return this.#pieces.join('');
  }

  #readChildren(parent: ElementNode): void {
    const { children } = parent;
    const linesAreCode =
      parent.tag === 'pre' && children.every((child) => child.tag === 'code' || (isText(child) && child.text === '\n'));
    for (const child of children) {
      if (isText(child)) this.#readText(child);
      else if (this.#keptContent.omitted.has(child)) continue;
      else if (child.tag === 'br') this.#write('\n', this.#skipsNext === 'newline-or-br');
      else if (child.formula) this.#write(child.formula.tex, false);
      else if (this.#readCallout(child) || child.opener >= 0 || this.#isLeftOut(child)) continue;
      else {
        const [from, prefix] = [this.#pieces.length, changeOf(child)];
        this.#readElement(child, linesAreCode);
        if (prefix) this.#changed.push({ from, to: this.#pieces.length, prefix });
      }
    }
  }

  #readCallout(marker: ElementNode): boolean {
    const number = calloutNumberOf(marker);
    if (!number) return false;
    const written = marker.parent?.children[siblingIndexOf(marker) + 1];
    // Asciidoctor writes the number out as well, for readers without its styles.
    if (!written || isText(written) || textOf(written) !== `(${number})`) this.#write(`(${number})`, false);
    const popup = popupOf(marker);
    if (popup) this.popups.push([Number(number), popup]);
    return true;
  }

  #isLeftOut(element: ElementNode): boolean {
    const { firstBlock, endBlock, tag } = element;
    if (endBlock - firstBlock === 1 && !this.#keptContent.kept[firstBlock]) return true;
    if (tag === 'span' && !element.attributes.class && !element.attributes.style) return false;
    if (isControl(element)) return true;
    const isColumn = tag === 'td' || tag === 'ul';
    return (isColumn || hasGutterClass(element)) && this.#isGutter(element);
  }

  /** A gutter is a column of line numbers. A line of code may have a similar class and hold just a number. */
  #isGutter(element: ElementNode): boolean {
    const hasCodeBeside = element.parent?.children.at(-1) !== element || element.tag !== 'td';
    return hasCodeBeside && !CODE_LINE_NAME.test(element.attributes.class ?? '') && countLineNumbers(element) > 0;
  }

  #readElement(element: ElementNode, isLine: boolean): void {
    const className = element.attributes.class ?? '';
    // Boxes side by side in a flex row count as blocks too, but their row is the line.
    const isCell = element.tag === 'td' || (element.tag === 'span' && this.#isInLine(element));
    if (!isLine && !CODE_LINE_NAME.test(className) && (!element.isBlock || isCell)) {
      this.#recordLeadingNumber(element);
      this.#readChildren(element);
      return;
    }
    const isNumber =
      element.textLength < 8 && element.parent?.children.length === 2 && this.#recordLeadingNumber(element);
    if (!this.#atLineStart && this.#leadingNumbers.at(-1)?.at !== this.#pieces.length - 1) this.#write('\n', false);
    const before = this.#pieces.length;
    this.#readChildren(element);
    if (isNumber) return;
    const isEmpty = this.#pieces.length === before;
    const isBlankLine = isEmpty && this.#lastLine?.parent === element.parent && this.#lastLine?.tag === element.tag;
    const endsLine = isBlankLine || !this.#atLineStart;
    if (endsLine) this.#write('\n', false);
    if (!isEmpty) this.#lastLine = element;
    if (endsLine || (element.isBlock && !isEmpty)) this.#skipsNext = element.isBlock ? 'newline' : 'newline-or-br';
  }

  #isInLine({ parent }: ElementNode): boolean {
    if (!parent || parent.tag === 'pre' || parent.tag === 'code') return false;
    const { tag, children } = parent.parent ?? parent;
    const isRow = parent.isBlock && (tag === 'pre' || tag === 'code') && children.length > 1;
    return isRow || CODE_LINE_NAME.test(parent.attributes.class ?? '');
  }

  #readText({ text, block, whiteSpace }: TextNode): void {
    if (block >= 0 && !this.#keptContent.kept[block]) return;
    if (block >= 0) this.blocks.add(block);
    const shown = whiteSpace === 'collapse' && this.#atLineStart && text.startsWith(' ') ? text.slice(1) : text;
    this.#write(shown, this.#skipsNext !== 'nothing');
  }

  #write(text: string, skipsNewline: boolean): void {
    const piece = skipsNewline && text.startsWith('\n') ? text.slice(1) : text;
    this.#skipsNext = 'nothing';
    if (!piece) return;
    this.#pieces.push(piece);
    this.#atLineStart = piece.endsWith('\n');
  }

  #recordLeadingNumber({ children, attributes }: ElementNode): boolean {
    const [only] = children;
    if (!this.#atLineStart || children.length !== 1 || !only || !isText(only)) return false;
    if (!/^\s{0,6}\d{1,6}\s{0,6}$/.test(only.text) || only.text.includes('\n')) return false;
    if (NUMBER_TOKEN_NAME.test(attributes.class ?? '')) return false;
    this.#leadingNumbers.push({ value: Number(only.text), at: this.#pieces.length });
    return true;
  }

  /** Drops line numbers that no class identifies: every line starts with the next number, and code follows directly. */
  #dropLeadingNumbers(): void {
    const numbers = this.#leadingNumbers;
    const first = numbers[0];
    if (!first || numbers.length < 2 || numbers.some(({ value }, index) => value !== first.value + index)) return;
    if (numbers.length < this.#pieces.join('').trim().split('\n').length) return;
    if (!numbers.some(({ at }) => /^[^\s.,:;)|]/.test(this.#pieces[at + 1] ?? ''))) return;
    for (const { at } of numbers) this.#pieces[at] = '';
  }
}
