import { decodeHTML } from 'entities/decode';
import type { Token, Tokens } from 'marked';
import {
  type DocumentNode,
  type Footnote,
  type Item,
  type Line,
  linesOf,
  mapRuns,
  type Row,
  type Table,
} from '../../document/nodes.ts';
import { Format, type Run, textRun } from '../../document/runs.ts';
import { readLine } from './line.ts';
import { type NoteToken, tokensOf } from './syntax.ts';

/** Reads a note without its front matter. No text is lost, and only safe addresses get through. */
export function readMarkdown(source: string): DocumentNode[] {
  try {
    return new NoteReader().read(tokensOf(source));
  } catch (error) {
    // Thousands of nested quotations or lists overflow the stack, which Firefox calls an internal error.
    if (!(error instanceof RangeError) && (error as Error).name !== 'InternalError') throw error;
    return [{ kind: 'code', text: source, language: '', blocks: [] }];
  }
}

class NoteReader {
  readonly #footnotes = new Map<string, Footnote>();

  read(tokens: readonly Token[]): DocumentNode[] {
    const nodes = this.#blocks(tokens, true);
    const placed = new Set(nodes);
    for (const footnote of this.#footnotes.values()) if (!placed.has(footnote)) nodes.push(footnote);
    dropRepeatedAnchors(nodes);
    return mapRuns(nodes, (run) => this.#checkReference(run));
  }

  /** A number with no footnote is a reference in a quoted passage. Anything else is text, such as `[^a-z]`. */
  #checkReference(run: Run): Run {
    if (run.kind !== 'footnote-reference' || this.#footnotes.has(run.label) || /^\d+$/.test(run.label)) return run;
    return textRun(`[^${run.label}]`, run.formats, run.href);
  }

  #blocks(tokens: readonly Token[], isTop = false): DocumentNode[] {
    const nodes: DocumentNode[] = [];
    for (const token of tokens as NoteToken[]) {
      const node = this.#block(token);
      const last = nodes.at(-1);
      // A numbered list whose numbers jump is written as several lists.
      if (isNumbered(node) && isNumbered(last)) last.children = last.children.concat(node.children);
      else if (node && (isTop || node.kind !== 'footnote')) nodes.push(node);
    }
    return nodes;
  }

  #block(token: NoteToken): DocumentNode | undefined {
    switch (token.type) {
      case 'paragraph':
      case 'text':
      case 'callout-marker':
        return paragraph(readLine(token.tokens ?? []));
      case 'heading':
        return { kind: 'heading', level: token.depth, ...readLine(token.tokens) };
      case 'code':
        return { kind: 'code', text: token.text, language: /^[\w+#.-]*/.exec(token.lang ?? '')?.[0] ?? '', blocks: [] };
      case 'html':
        return { kind: 'code', text: textOfPre(token.raw), language: '', blocks: [] };
      case 'display-formula':
        return { kind: 'formula', tex: token.tex, blocks: [] };
      case 'hr':
        return { kind: 'divider', blocks: [] };
      case 'list':
        return { kind: 'list', children: token.items.map((item, index) => this.#item(item, token, index)) };
      case 'blockquote':
        return this.#quote(token.tokens);
      case 'table':
        return table(token);
      case 'footnote':
        return this.#footnote(token.label, this.#blocks(token.tokens));
      default:
        return undefined;
    }
  }

  #item({ task, checked, tokens }: Tokens.ListItem, { ordered, start }: Tokens.List, index: number): Item {
    const number = ordered ? Number(start) + index : undefined;
    return { kind: 'item', number, checked: task ? checked : undefined, children: this.#blocks(tokens) };
  }

  #quote(tokens: readonly Token[]): DocumentNode {
    const first = tokens[0] as NoteToken | undefined;
    if (first?.type !== 'callout-marker') return { kind: 'quote', children: this.#blocks(tokens) };
    const title = paragraph(readLine(first.title, Format.strong));
    return {
      kind: 'callout',
      type: first.name,
      children: [...(title ? [title] : []), ...this.#blocks(tokens.slice(1))],
    };
  }

  /** A label names one footnote, so a second definition goes on with the first. */
  #footnote(label: string, children: DocumentNode[]): Footnote | undefined {
    const earlier = this.#footnotes.get(label);
    if (earlier) {
      earlier.children = earlier.children.concat(children);
      return undefined;
    }
    const footnote: Footnote = { kind: 'footnote', label, children };
    this.#footnotes.set(label, footnote);
    return footnote;
  }
}

function paragraph(line: Line): DocumentNode | undefined {
  return line.runs.length > 0 || line.anchor ? { kind: 'paragraph', ...line } : undefined;
}

function isNumbered(node: DocumentNode | undefined): node is Extract<DocumentNode, { kind: 'list' }> {
  return node?.kind === 'list' && node.children[0]?.number !== undefined;
}

/** An empty header row stands for none, since GitHub's tables must have one. */
function table({ header, align, rows }: Tokens.Table): Table {
  const hasHeader = rows.length === 0 || header.some(({ text }) => text !== '');
  const row = (cells: Tokens.TableCell[]): Row => ({
    kind: 'row',
    children: cells.map(({ tokens }) => ({ kind: 'cell', ...readLine(tokens) })),
  });
  const alignments = align.map((side) => (side === 'center' || side === 'right' ? side : undefined));
  return { kind: 'table', hasHeader, alignments, children: (hasHeader ? [header, ...rows] : rows).map(row) };
}

function textOfPre(html: string): string {
  return decodeHTML(html.trim().replace(/<\/?(?:pre|code|span)(?:\s[^<>]*)?>/gi, '')).replace(/^\n|\n$/g, '');
}

/** An id may be in a document only once, and a user may have copied a line. */
function dropRepeatedAnchors(nodes: readonly DocumentNode[]): void {
  const ids = new Set<string>();
  for (const line of linesOf(nodes)) {
    if (line.anchor && ids.has(line.anchor.id)) delete line.anchor;
    else if (line.anchor) ids.add(line.anchor.id);
  }
}
