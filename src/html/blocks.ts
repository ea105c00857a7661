import { lineText } from '../document/contents.ts';
import {
  type Alignment,
  type Cell,
  type DocumentNode,
  type Item,
  type List,
  MAX_HEADING_LEVEL,
  type Paragraph,
  runsOf,
  type Table,
  topLevelOf,
} from '../document/nodes.ts';
import { isGap } from '../document/runs.ts';
import { CJK } from '../lexicon/characters.ts';
import { FootnoteLinks } from './footnotes.ts';
import { InlineWriter } from './inline.ts';
import type { Labels } from './labels.ts';
import type { HtmlOptions } from './options.ts';
import { type Attributes, element, type Html, type HtmlElement } from './tree.ts';

/** About this many letters of a table fit across a sheet of paper, and a cell's padding takes a few. */
const TABLE_WIDTH = { letters: 75, padding: 3 };
const WORD_GAP = new RegExp(`[\\s${CJK}]`);

/** Returns what to add to each heading's level, so that the highest is just below a title of `titleLevel`. */
export function shiftBelow(titleLevel: number, nodes: readonly DocumentNode[]): number {
  return titleLevel + 1 - topLevelOf(nodes);
}

/** Writes the nodes of one document as HTML. */
export class BlockWriter {
  readonly #options: HtmlOptions;
  readonly #footnotes: FootnoteLinks;
  readonly #inline: InlineWriter;

  constructor(nodes: readonly DocumentNode[], options: HtmlOptions) {
    this.#options = options;
    this.#footnotes = new FootnoteLinks(nodes, options);
    this.#inline = new InlineWriter(options, this.#footnotes);
  }

  /** `previous` is the node before it, by which a picture's caption is known. */
  write(node: DocumentNode, previous?: DocumentNode): HtmlElement {
    const options = this.#options;
    switch (node.kind) {
      case 'paragraph':
        return this.#line('p', node, { class: paragraphClass(node, previous) });
      case 'heading':
        return this.#line(`h${Math.max(2, Math.min(node.level + options.headingShift, MAX_HEADING_LEVEL))}`, node);
      case 'code': {
        const language = node.language ? `language-${node.language}` : undefined;
        const code = element('code', { class: language }, options.code(node.text, node.language));
        return element('pre', { dir: 'ltr', ...options.attributesOf(node) }, [code]);
      }
      case 'formula':
        return element('div', { class: 'formula', ...options.attributesOf(node) }, [options.formula(node.tex, true)]);
      case 'divider':
        return element('hr', options.attributesOf(node));
      case 'list':
        return this.#list(node);
      case 'item':
        return this.#item(node);
      case 'quote':
        return element('blockquote', {}, this.writeAll(node.children));
      case 'callout': {
        const type = node.type.toUpperCase() as keyof Labels;
        const title = element('p', { class: 'callout-title' }, [options.labels[type] ?? node.type]);
        const attributes = { class: `callout ${type.toLowerCase()}`, role: 'note' };
        return element('div', attributes, [title, ...this.writeAll(node.children)]);
      }
      case 'post': {
        const [first, ...rest] = node.children;
        const children =
          node.hasByline && first?.kind === 'paragraph'
            ? [this.#line('p', first, { class: 'byline' }), ...this.writeAll(rest)]
            : this.writeAll(node.children);
        return element('article', { class: `post depth-${node.depth}` }, children);
      }
      case 'footnote':
        return this.#footnotes.footnote(node.label, this.writeAll(node.children));
      case 'table':
        return this.#table(node);
      case 'row':
        return element('tr', {}, this.writeAll(node.children));
      case 'cell':
        return this.#line('td', node);
    }
  }

  writeAll(nodes: readonly DocumentNode[]): HtmlElement[] {
    return nodes.map((node, index) => this.write(node, nodes[index - 1]));
  }

  #line(tag: string, line: Extract<DocumentNode, { runs: unknown }>, attributes: Attributes = {}): HtmlElement {
    return element(tag, { ...attributes, ...this.#options.attributesOf(line) }, this.#inline.write(line.runs));
  }

  #list({ children: items }: List): HtmlElement {
    const start = items[0]?.number;
    const written = items.map((item, index) => {
      const jumps = index > 0 && item.number !== undefined && item.number - 1 !== items[index - 1]?.number;
      return this.#item(item, jumps ? { value: String(item.number) } : {});
    });
    if (start === undefined) return element('ul', {}, written);
    return element('ol', { start: start === 1 ? undefined : String(start) }, written);
  }

  #item({ checked, children }: Item, attributes: Attributes = {}): HtmlElement {
    const content: Html[] = this.writeAll(children);
    if (checked === undefined) return element('li', attributes, content);
    // E-readers draw no form controls.
    const box = element('span', { class: 'box' }, [checked ? '☑ ' : '☐ ']);
    const [first] = content;
    (typeof first === 'object' && first.tag === 'p' ? first.children : content).unshift(box);
    return element('li', { ...attributes, class: 'task' }, content);
  }

  #table({ hasHeader, alignments, children: rows }: Table): HtmlElement {
    const cell = (tag: string, node: Cell, alignment: Alignment): HtmlElement => {
      // A document that came as JSON has null for a column with no alignment.
      const line = this.#line(tag, node, { class: alignment ?? undefined, scope: tag === 'th' ? 'col' : undefined });
      // calibre runs a header's cells together when it converts a book to text.
      if (tag === 'th' && this.#options.isEpub) line.children.push(' ');
      return line;
    };
    const written = rows.map(({ children: cells }, index) => {
      const tag = hasHeader && index === 0 ? 'th' : 'td';
      return element(
        'tr',
        {},
        cells.map((node, column) => cell(tag, node, alignments[column])),
      );
    });
    const head = hasHeader && written.length > 1 ? [element('thead', {}, written.splice(0, 1))] : [];
    return element('div', { class: isWide(rows) ? 'table wide' : 'table' }, [
      element('table', {}, [...head, element('tbody', {}, written)]),
    ]);
  }
}

/** Whether the longest words of the columns may not fit side by side, where a table cannot scroll. */
function isWide(rows: Table['children']): boolean {
  const widths: number[] = [];
  for (const { children: cells } of rows)
    for (const [column, { runs }] of cells.entries())
      for (const word of runs.some(({ kind }) => kind === 'formula')
        ? [lineText(runs)]
        : lineText(runs).split(WORD_GAP))
        widths[column] = Math.max(widths[column] ?? 0, word.length + TABLE_WIDTH.padding);
  return widths.reduce((sum, width) => sum + width, 0) > TABLE_WIDTH.letters;
}

function paragraphClass(paragraph: Paragraph, previous: DocumentNode | undefined): string | undefined {
  if (isPicture(paragraph)) return 'picture';
  // A picture with no description of its own has been given its caption as one.
  const alt = isPicture(previous) && runsOf(previous).find((run) => run.kind === 'image')?.alt;
  return alt && alt === lineText(paragraph.runs) ? 'caption' : undefined;
}

function isPicture(node: DocumentNode | undefined): boolean {
  return node?.kind === 'paragraph' && node.runs.every((run) => run.kind === 'image' || isGap(run));
}
