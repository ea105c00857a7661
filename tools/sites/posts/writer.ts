import { type Extension, type Language, PICTURE, type Syntax } from '../types.ts';
import type { Random } from './random.ts';
import { Text } from './text.ts';
import { CODE } from './words.ts';

/** One block of a post. */
export interface Piece {
  /** The block in the site's own syntax. */
  source: string;
  /** The Markdown that must come back, block for block. */
  expected: string;
  /** Text that must come back in any form, since Markdown has no one way to write a tab or a callout. */
  phrases: string[];
}

export type Construct = keyof Writer['constructs'];

/** Every link that an author writes leads here. */
export const LINK_ORIGIN = 'https://example.org';

const same = (source: string): Piece => ({ source, expected: source, phrases: [] });
const fence = (language: string, code: string): string => `\`\`\`${language}\n${code}\n\`\`\``;
const indent = (text: string): string => text.replace(/^(?=.)/gm, '    ');

/** Writes the blocks of one post. A construct that the site lacks gives undefined. */
export class Writer {
  readonly text: Text;
  readonly footnotes: Piece[] = [];
  readonly #random: Random;
  readonly #syntax: Syntax;

  readonly constructs = {
    line: () => same(this.text.sentence()),
    paragraph: () => this.#paragraph(),
    bullets: () => this.#list(() => '-'),
    numbers: () => this.#list((index) => `${index + 1}.`),
    steps: () => this.#steps(),
    links: () => same(this.#random.some(1, 6, () => `- ${this.#link()}`).join('\n')),
    tasks: () => this.#if('tasks', () => this.#tasks()),
    quotation: () => same(`> ${this.#sentences(2)}`),
    code: () => same(this.#code()),
    table: () => this.#if('tables', () => this.#table()),
    picture: () => same(`![${this.text.phrase()}](${PICTURE})`),
    formula: () => this.#if('math', () => this.#formula()),
    callout: () => this.#box((title, body) => this.#syntax.callout?.(this.#calloutKind(), title, body)),
    details: () => this.#box((title, body) => this.#syntax.details?.(title, body)),
    tabs: () => this.#tabs(),
    namedCode: () => this.#namedCode(),
    annotatedCode: () => this.#annotatedCode(),
  } satisfies Record<string, () => Piece | undefined>;

  constructor(random: Random, language: Language, syntax: Syntax) {
    this.#random = random;
    this.#syntax = syntax;
    this.text = new Text(random, language);
  }

  heading(level: number, text: string): Piece {
    return same(`${'#'.repeat(level)} ${text}`);
  }

  #if<Result>(extension: Extension, make: () => Result): Result | undefined {
    return this.#syntax.extensions.includes(extension) ? make() : undefined;
  }

  #sentences(most: number): string {
    return this.#random.some(1, most, () => this.text.sentence()).join(this.text.space);
  }

  #link(): string {
    return `[${this.text.phrase()}](${LINK_ORIGIN}/${this.text.name()}${this.#random.between(1, 99)})`;
  }

  #paragraph(): Piece {
    const pieces = this.#random.some(1, 6, () => this.#styledSentence());
    const join = (key: 'source' | 'expected'): string => pieces.map((piece) => piece[key]).join(this.text.space);
    return { source: join('source'), expected: join('expected'), phrases: [] };
  }

  #styledSentence(): Piece {
    const sentence = this.text.sentence();
    const adding = (inline: string): string => `${sentence.slice(0, -1)} ${inline}${this.text.space ? '.' : ' 。'}`;
    const styles: (() => Piece | undefined)[] = [
      () => same(adding(`**${this.text.phrase()}**`)),
      () => same(adding(`*${this.text.phrase()}*`)),
      () => same(adding(`\`${this.text.name()}\``)),
      () => same(adding(this.#link())),
      () => this.#if('strikethrough', () => same(adding(`~~${this.text.phrase()}~~`))),
      () => this.#if('footnotes', () => same(sentence + this.#footnote())),
      () =>
        this.#if('math', () => {
          const tex = this.text.formula();
          return { ...same(adding(`$${tex}$`)), source: adding(this.#syntax.inlineMath?.(tex) ?? `$${tex}$`) };
        }),
    ];
    return styles[this.#random.between(0, 4 * styles.length)]?.() ?? same(sentence);
  }

  #footnote(): string {
    const label = `[^${this.footnotes.length + 1}]`;
    this.footnotes.push(same(`${label}: ${this.#random.oneIn(3) ? this.#link() : this.#sentences(2)}`));
    return label;
  }

  #list(marker: (index: number) => string): Piece {
    const isTerse = this.#random.oneIn(2);
    const item = (): string => (isTerse ? this.text.phrase() : this.#sentences(2));
    const lines = this.#random.some(1, 6, (index) => [
      `${marker(index)} ${item()}`,
      ...(this.#random.oneIn(6) ? this.#random.some(1, 3, () => indent(`- ${item()}`)) : []),
    ]);
    return same(lines.flat().join('\n'));
  }

  #steps(): Piece {
    const step = (index: number): string =>
      `${index + 1}. ${this.text.sentence()}${this.#random.oneIn(2) ? `\n\n${indent(this.#code('sh'))}` : ''}`;
    return same(this.#random.some(2, 4, step).join('\n\n'));
  }

  #tasks(): Piece {
    return same(this.#random.some(2, 5, () => `- [${this.#random.pick([' ', 'x'])}] ${this.text.phrase()}`).join('\n'));
  }

  #code(language: string = this.#random.pick(Object.keys(CODE))): string {
    return fence(language, this.text.code(language));
  }

  #table(): Piece {
    const kinds = [
      (): string => this.text.phrase(),
      (): string => String(this.#random.between(0, 999)),
      (): string => `\`${this.text.name()}\``,
      (): string => this.#link(),
      (): string => this.text.sentence(),
    ];
    const columns = this.#random.some(2, 4, () => this.#random.pick(kinds));
    const rows = [
      columns.map(() => this.text.from(['N'])),
      columns.map(() => '---'),
      ...this.#random.some(1, 8, () => columns.map((cell) => cell())),
    ];
    return same(rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
  }

  #formula(): Piece {
    const tex = this.text.formula();
    const plain = `$$\n${tex}\n$$`;
    return { ...same(plain), source: this.#syntax.displayMath?.(tex) ?? plain };
  }

  #calloutKind(): 'note' | 'tip' | 'warning' {
    return this.#random.pick(['note', 'tip', 'warning'] as const);
  }

  /** Returns the content of a callout or tab: some sentences, some code, or both. */
  #content(): Piece {
    const code = this.#random.oneIn(2) ? [this.#code('sh')] : [];
    const phrases = code.length > 0 && this.#random.oneIn(2) ? [] : [this.#sentences(2)];
    return { source: [...phrases, ...code].join('\n\n'), expected: code.join(''), phrases };
  }

  #box(write: (title: string, body: string) => string | undefined): Piece | undefined {
    const [title, content] = [this.text.phrase(), this.#content()];
    const source = write(title, content.source);
    // Some programs show the kind of a callout in place of its title.
    const titles = source?.includes(title) ? [title] : [];
    return source ? { source, expected: content.expected, phrases: [...titles, ...content.phrases] } : undefined;
  }

  #tabs(): Piece | undefined {
    const labels = this.#random.pick([
      ['npm', 'pnpm', 'Yarn'],
      ['Linux', 'macOS', 'Windows'],
      ['Python', 'Java'],
    ]);
    const tabs = labels.map((label) => ({ label, ...this.#content() }));
    const source = this.#syntax.tabs?.(tabs.map(({ label, source }) => ({ label, body: source })));
    const expected = tabs.map((tab) => tab.expected).join('\n\n');
    return source ? { source, expected, phrases: tabs.flatMap((tab) => [tab.label, ...tab.phrases]) } : undefined;
  }

  #namedCode(): Piece | undefined {
    const [file, code] = [`${this.text.name()}.js`, this.text.code('js')];
    const source = this.#syntax.namedCode?.('js', file, code);
    return source ? { source, expected: fence('js', code), phrases: [file] } : undefined;
  }

  #annotatedCode(): Piece | undefined {
    const lines = this.#random.some(3, 5, () => `${this.text.name()} = ${this.#random.between(1, 99)}`);
    const notes = this.#random.some(1, 2, () => this.text.sentence());
    const source = this.#syntax.annotatedCode?.(lines, notes);
    // The lines are only phrases, since a marker may stay at the end of each.
    return source ? { source, expected: '', phrases: [...lines, ...notes] } : undefined;
  }
}
