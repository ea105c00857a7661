import type { CodeBlock } from '../recognize/code.ts';
import { countLineNumbers, hasGutterClass, isControl } from '../recognize/code-furniture.ts';
import type { Extent } from '../select/select.ts';
import { type ElementNode, isText, type TextNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';

const LINE_CLASS = /(?:^|\s)(?:(?:code|token|ec|cm|ace|crayon)[-_])?line(?:\s|$)/;
const NUMBER_TOKEN = /number(?:\s|$)|^m[if]?$|^dv$/;

export function readCode({ element, language }: CodeBlock, { flow, extent }: Builder): void {
  const reader = new CodeReader(extent);
  const text = reader.read(element);
  if (text) flow.add({ kind: 'code', text, language, blocks: [...reader.blocks] });
}

/** Reads a code block's text as it is shown, whatever its lines are made of. */
class CodeReader {
  readonly blocks = new Set<number>();
  private readonly extent: Extent;
  private readonly pieces: string[] = [];
  /** Numbers that start a line in an element of their own, with their places in `pieces`. */
  private readonly leadingNumbers: { value: number; at: number }[] = [];
  private atLineStart = true;
  private lastLine: ElementNode | undefined;
  /** A line's element has just ended the line, so a line end in the source, or a `br`, adds nothing. */
  private swallows: 'nothing' | 'newline' | 'both' = 'nothing';

  constructor(extent: Extent) {
    this.extent = extent;
  }

  read(code: ElementNode): string {
    this.readChildren(code);
    this.dropLeadingNumbers();
    const text = this.pieces
      .join('')
      .replace(/\r\n?/g, '\n')
      .replace(/^\xa0$/gm, '')
      .replace(/\xa0/g, ' ')
      .replace(/[\0\u200b\ufeff]/g, '');
    const firstLine = text.lastIndexOf('\n', text.length - text.trimStart().length) + 1;
    return text.slice(firstLine).trimEnd();
  }

  private readChildren(parent: ElementNode): void {
    const { children } = parent;
    const linesAreCode =
      parent.tag === 'pre' && children.every((child) => child.tag === 'code' || (isText(child) && child.text === '\n'));
    for (const child of children) {
      if (isText(child)) this.readText(child);
      else if (this.extent.omitted.has(child)) continue;
      else if (child.tag === 'br') this.write('\n', this.swallows === 'both');
      else if (child.formula) this.write(child.formula.tex, false);
      else if (!this.isLeftOut(child)) this.readElement(child, linesAreCode);
    }
  }

  private isLeftOut(element: ElementNode): boolean {
    const { firstBlock, endBlock, tag } = element;
    if (endBlock - firstBlock === 1 && !this.extent.kept[firstBlock]) return true;
    if (tag === 'span' && !element.attributes.class && !element.attributes.style) return false;
    if (isControl(element)) return true;
    const isColumn = tag === 'td' || tag === 'ul';
    return (isColumn || hasGutterClass(element)) && this.isGutter(element);
  }

  /** A line may have a class like a gutter's, and hold just a number. */
  private isGutter(element: ElementNode): boolean {
    const hasCodeBeside = element.parent?.children.at(-1) !== element || element.tag !== 'td';
    return hasCodeBeside && !LINE_CLASS.test(element.attributes.class ?? '') && countLineNumbers(element) > 0;
  }

  private readElement(element: ElementNode, isLine: boolean): void {
    const className = element.attributes.class ?? '';
    // Boxes side by side in a flex row count as blocks too, but their row is the line.
    const isCell = element.tag === 'td' || (element.tag === 'span' && this.isInLine(element));
    if (!isLine && !LINE_CLASS.test(className) && (!element.isBlock || isCell)) {
      this.noteLeadingNumber(element);
      this.readChildren(element);
      return;
    }
    const isNumber = element.textLength < 8 && element.parent?.children.length === 2 && this.noteLeadingNumber(element);
    if (!this.atLineStart && this.leadingNumbers.at(-1)?.at !== this.pieces.length - 1) this.write('\n', false);
    const before = this.pieces.length;
    this.readChildren(element);
    if (isNumber) return;
    const isEmpty = this.pieces.length === before;
    const isBlankLine = isEmpty && this.lastLine?.parent === element.parent && this.lastLine?.tag === element.tag;
    const endsLine = isBlankLine || !this.atLineStart;
    if (endsLine) this.write('\n', false);
    if (!isEmpty) this.lastLine = element;
    if (endsLine || (element.isBlock && !isEmpty)) this.swallows = element.isBlock ? 'newline' : 'both';
  }

  private isInLine({ parent }: ElementNode): boolean {
    if (!parent || parent.tag === 'pre' || parent.tag === 'code') return false;
    const { tag, children } = parent.parent ?? parent;
    const isRow = parent.isBlock && (tag === 'pre' || tag === 'code') && children.length > 1;
    return isRow || LINE_CLASS.test(parent.attributes.class ?? '');
  }

  private readText({ text, block, whiteSpace }: TextNode): void {
    if (block >= 0 && !this.extent.kept[block]) return;
    if (block >= 0) this.blocks.add(block);
    const shown = whiteSpace === 'collapse' && this.atLineStart && text.startsWith(' ') ? text.slice(1) : text;
    this.write(shown, this.swallows !== 'nothing');
  }

  private write(text: string, skipsNewline: boolean): void {
    const piece = skipsNewline && text.startsWith('\n') ? text.slice(1) : text;
    this.swallows = 'nothing';
    if (!piece) return;
    this.pieces.push(piece);
    this.atLineStart = piece.endsWith('\n');
  }

  private noteLeadingNumber({ children, attributes }: ElementNode): boolean {
    const [only] = children;
    if (!this.atLineStart || children.length !== 1 || !only || !isText(only)) return false;
    if (!/^\s{0,6}\d{1,6}\s{0,6}$/.test(only.text) || only.text.includes('\n')) return false;
    if (NUMBER_TOKEN.test(attributes.class ?? '')) return false;
    this.leadingNumbers.push({ value: Number(only.text), at: this.pieces.length });
    return true;
  }

  /** A gutter with no telling class: every line starts with the next number, set right against its code. */
  private dropLeadingNumbers(): void {
    const numbers = this.leadingNumbers;
    const first = numbers[0];
    if (!first || numbers.length < 2 || numbers.some(({ value }, index) => value !== first.value + index)) return;
    if (numbers.length < this.pieces.join('').trim().split('\n').length) return;
    if (!numbers.some(({ at }) => /^[^\s.,:;)|]/.test(this.pieces[at + 1] ?? ''))) return;
    for (const { at } of numbers) this.pieces[at] = '';
  }
}
