import { lineText } from '../document/contents.ts';
import type { DocumentNode, Line } from '../document/nodes.ts';
import { charactersOf, Format, type Run } from '../document/runs.ts';
import { withDelimiters, withoutStrayEmphasis } from './emphasis.ts';
import {
  escapeBeside,
  escapeHeadingEnd,
  escapeLineStart,
  escapeText,
  escapeUrl,
  type Surroundings,
  surroundingsOf,
} from './escape.ts';
import { escapeInlineTex } from './escape-tex.ts';
import { type Formatted, type InlineNode, inlineNodesOf } from './inline-nodes.ts';
import { custom, link, type Piece, standard, verbatim } from './turndown.ts';
import type { MarkdownStyle } from './types.ts';

/** The position of inline nodes decides what is escaped in them. */
interface Position {
  line: (DocumentNode & Line)['kind'];
  around: Surroundings;
  /** The nodes at the top level of a line have no parent. */
  parent: InlineNode | undefined;
  inLink: boolean;
}

/** Writes the content of paragraphs, headings and cells. */
export class InlineWriter {
  /** The label of each address, for reference links. */
  readonly labels = new Map<string, number>();
  readonly #style: MarkdownStyle;

  constructor(style: MarkdownStyle) {
    this.#style = style;
  }

  write(line: DocumentNode & Line): Piece[] {
    const style = this.#style;
    const runs = withoutStrayEmphasis(line.runs);
    const isPlain = runs.length === 1 && runs[0]?.formats === 0;
    const text = isPlain ? lineText(runs) : runs.map(pairableText).join('');
    const around = surroundingsOf(text, isPlain, style.links === 'reference');
    const nested = inlineNodesOf(runs, style);
    const nodes = isPlain ? nested : withDelimiters(nested, style.emphasis);
    const pieces = this.#writeAll(nodes, { line: line.kind, around, parent: undefined, inLink: false });
    if (!line.anchor) return pieces;
    const { id, isBlockId } = line.anchor;
    return isBlockId ? [...pieces, verbatim(` ^${id}`)] : [verbatim(`<a id="${id}"></a>`), ...pieces];
  }

  #writeAll(nodes: InlineNode[], position: Position): Piece[] {
    return nodes.map((node, index) =>
      node.kind === 'text'
        ? verbatim(escapeAt(node.text, nodes[index - 1], nodes[index + 1], position))
        : this.#writeMarkup(node, position),
    );
  }

  #writeMarkup(node: Exclude<InlineNode, { kind: 'text' }>, position: Position): Piece {
    switch (node.kind) {
      case 'formatted':
        return custom(this.#writeAll(node.children, { ...position, parent: node }), (content) => format(content, node));
      case 'link':
        return this.#writeLink(node.url, this.#writeAll(node.children, { ...position, parent: node, inLink: true }));
      case 'autolink':
        return verbatim(`<${node.url}>`);
      case 'code':
        return standard('CODE', [verbatim(node.text)]);
      case 'break':
        return position.line === 'cell' ? verbatim('<br>') : standard('BR');
      case 'image': {
        const alt = escapeText(node.alt, surroundingsOf(node.alt, false, false), true);
        return verbatim(`![${alt}](${escapeUrl(node.src)})`);
      }
      case 'formula': {
        const tex = escapeInlineTex(node.tex, position.line === 'cell');
        return verbatim(tex && `$${tex}$`);
      }
      case 'footnote-reference':
        return verbatim(`[^${node.label}]`);
    }
  }

  #writeLink(url: string, content: Piece[]): Piece {
    if (this.#style.links === 'inline') return link(url, content);
    const label = this.labels.get(url) ?? this.labels.size + 1;
    this.labels.set(url, label);
    return custom(content, (text) => `[${text}][${label}]`);
  }
}

/** A formula's dollars and a mark's equals signs can pair with those in the text. */
function pairableText(run: Run): string {
  return (run.formats & Format.marked ? '==' : '') + (run.kind === 'formula' ? `$$${run.tex}` : charactersOf(run));
}

function format(content: string, { delimiter, tags }: Formatted): string {
  return delimiter
    ? delimiter + content + delimiter
    : tags.reduceRight((inner, tag) => `<${tag}>${inner}</${tag}>`, content);
}

function escapeAt(
  raw: string,
  previous: InlineNode | undefined,
  next: InlineNode | undefined,
  position: Position,
): string {
  const { line, around, parent, inLink } = position;
  const text = escapeBeside(escapeText(raw, around, inLink), previous?.kind, next?.kind);
  // `[^` would start a footnote.
  if (!previous && parent?.kind === 'link' && text.startsWith('^')) return `\\${text}`;
  const startsLine = previous ? previous.kind === 'break' : !parent;
  if (line === 'paragraph' && startsLine) return escapeLineStart(text);
  return line === 'heading' && !parent && !next ? escapeHeadingEnd(text) : text;
}
