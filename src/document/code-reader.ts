import { CODE_LINE_NAME, NUMBER_TOKEN_NAME, WHITE_SPACE_MARK_NAME } from '../lexicon/code.ts';
import { calloutNumberOf, changeOf, drawnNumberOf, popupOf } from '../recognize/code/annotations.ts';
import { countLineNumbers, hasGutterClass, isControl } from '../recognize/code/boilerplate.ts';
import type { Line, Sign } from '../recognize/code/types.ts';
import type { KeptContent } from '../select/select.ts';
import { rawTextOf, textOf, textsOf } from '../snapshot/text.ts';
import { siblingIndexOf } from '../snapshot/tree.ts';
import { type ElementNode, isText, type TextNode } from '../snapshot/types.ts';

/** Text that the page marks as added or removed, and the line on which it starts. */
export interface Change {
  line: number;
  sign: Sign;
  text: string;
}

/** Reads a code block's text as it is shown, whatever its lines are made of. */
export class CodeReader {
  readonly blocks = new Set<number>();
  readonly changes: Change[] = [];
  /** The numbered markers in the code, each with the explanation that pops up from it, if one does. */
  readonly callouts: [number: number, popup: ElementNode | undefined][] = [];
  /** The index ranges in `#pieces` that are added or removed code. */
  readonly #changed: { from: number; to: number; sign: Sign }[] = [];
  readonly #keptContent: KeptContent;
  readonly #pieces: string[] = [];
  /** Numbers that start a line in an element of their own, with their indexes in `#pieces`. */
  readonly #leadingNumbers: { value: number; at: number }[] = [];
  /** Markers that stand in the margin before a line, and are written at its end. */
  #pendingCallouts = '';
  #signElement: ElementNode | undefined;
  #skipsCollapsedSpace = false;
  #atLineStart = true;
  #lastLine: ElementNode | undefined;
  /** After a line's element has ended the line, a newline or `br` that follows must not end it again. */
  #skipsNext: 'nothing' | 'newline' | 'newline-or-br' = 'nothing';

  constructor(keptContent: KeptContent) {
    this.#keptContent = keptContent;
  }

  read(code: ElementNode): string {
    this.#readChildren(code);
    this.#pieces.push(this.#pendingCallouts);
    this.#dropLeadingNumbers();
    let [line, piece] = [0, 0];
    for (const { from, to, sign } of this.#changed.sort((a, b) => a.from - b.from)) {
      const start = this.#pieces[from] === '\n' ? from + 1 : from;
      for (; piece < start; piece++) line += (this.#pieces[piece] as string).split('\n').length - 1;
      this.changes.push({ line, sign, text: this.#pieces.slice(start, to).join('') });
    }
    return this.#pieces.join('');
  }

  /** Reads one row of a table or an editor, without its sign and its line end. */
  readLine({ element, signElement }: Line): string {
    this.#signElement = signElement;
    // The spaces between the tags of a template are not part of the preformatted text that they surround.
    this.#skipsCollapsedSpace = textsOf(element).some(({ whiteSpace }) => whiteSpace === 'keep');
    return this.read(element).replace(/[\r\n]+$/, '');
  }

  #readChildren(parent: ElementNode): void {
    const { children } = parent;
    const linesAreCode =
      parent.tag === 'pre' && children.every((child) => child.tag === 'code' || (isText(child) && child.text === '\n'));
    for (const child of children) {
      if (isText(child)) this.#readText(child);
      else if (this.#keptContent.omitted.has(child) || child === this.#signElement) continue;
      else if (child.tag === 'br') this.#write('\n', this.#skipsNext === 'newline-or-br');
      else if (child.formula) this.#write(child.formula.tex, false);
      else if (this.#readCallout(child) || child.opener >= 0 || this.#isLeftOut(child)) continue;
      else {
        const [from, sign] = [this.#pieces.length, changeOf(child)];
        this.#readElement(child, linesAreCode);
        if (sign) this.#changed.push({ from, to: this.#pieces.length, sign });
      }
    }
  }

  #readCallout(marker: ElementNode): boolean {
    const number = calloutNumberOf(marker) ?? (this.#atLineStart ? undefined : drawnNumberOf(marker));
    if (!number) return false;
    const written = marker.parent?.children[siblingIndexOf(marker) + 1];
    // Asciidoctor writes the number out as well, for readers without its styles.
    const isWritten = written && !isText(written) && textOf(written) === `(${number})`;
    if (!isWritten && this.#atLineStart) this.#pendingCallouts += ` (${number})`;
    else if (!isWritten) this.#write(`(${number})`, false);
    this.callouts.push([Number(number), popupOf(marker)]);
    return true;
  }

  #isLeftOut(element: ElementNode): boolean {
    const { firstBlock, endBlock, tag } = element;
    if (endBlock - firstBlock === 1 && !this.#keptContent.kept[firstBlock]) return true;
    if (tag === 'span' && !element.attributes.class && !element.attributes.style) return false;
    // A summary in code stands for lines that are folded, and those are read.
    if (tag === 'summary' || isControl(element)) return true;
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
    const whiteSpace = whiteSpaceDrawnBy(element);
    if (whiteSpace !== undefined) {
      this.#write(whiteSpace, false);
      return;
    }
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
    // A single space only gives an empty line its height.
    if (element.textLength !== 1 || rawTextOf(element) !== ' ' || !element.isBlock) this.#readChildren(element);
    if (isNumber) return;
    const isEmpty = this.#pieces.length === before;
    // An editor keeps its own controls between its lines, in boxes that cannot be edited.
    const isBlankLine =
      isEmpty &&
      element.attributes.contenteditable !== 'false' &&
      this.#lastLine?.parent === element.parent &&
      this.#lastLine?.tag === element.tag;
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
    if (this.#skipsCollapsedSpace && whiteSpace === 'collapse' && text === ' ') return;
    const shown = whiteSpace === 'collapse' && this.#atLineStart && text.startsWith(' ') ? text.slice(1) : text;
    this.#write(shown, this.#skipsNext !== 'nothing');
  }

  #write(text: string, skipsNewline: boolean): void {
    let piece = skipsNewline && text.startsWith('\n') ? text.slice(1) : text;
    this.#skipsNext = 'nothing';
    if (!piece) return;
    if (this.#pendingCallouts && piece.includes('\n')) {
      piece = piece.replace('\n', `${this.#pendingCallouts}\n`);
      this.#pendingCallouts = '';
    }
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

/** The white space that an element stands for, where an editor draws a tab as spaces or a space as a dot. */
function whiteSpaceDrawnBy(element: ElementNode): string | undefined {
  const { class: className = '', 'cm-text': original } = element.attributes;
  if (original === '\t') return original;
  if (!WHITE_SPACE_MARK_NAME.test(className)) return undefined;
  return rawTextOf(element)
    .replace(/[¬¶\u200c]/g, '')
    .replace(/\S/g, ' ');
}
