import type { Alignment, Code, DocumentNode, Item, List, Paragraph, Row, Table } from '../document/nodes.ts';
import { KNOWN_LANGUAGES } from '../lexicon/code.ts';
import { HIGHLIGHTED_LANGUAGES } from '../lexicon/languages.ts';
import { escapeDisplayTex } from './escape-tex.ts';
import type { InlineWriter } from './inline.ts';
import { custom, type Piece, standard, verbatim } from './turndown.ts';
import type { MarkdownStyle } from './types.ts';

const FOOTNOTE_INDENT = 4;
const SPACED_LANGUAGES = ` ${HIGHLIGHTED_LANGUAGES} `;
const RULERS: Record<NonNullable<Alignment>, string> = { center: ':---:', right: '---:' };

export class BlockWriter {
  readonly #inline: InlineWriter;
  readonly #bullet: string;

  constructor(inline: InlineWriter, { bullet }: MarkdownStyle) {
    this.#inline = inline;
    this.#bullet = bullet;
  }

  write(node: DocumentNode): Piece {
    switch (node.kind) {
      case 'paragraph':
        return standard('P', this.#inline.write(node));
      case 'heading':
        return standard(`H${node.level}`, this.#inline.write(node));
      case 'code':
        return verbatim(asBlock(fenced(node)));
      case 'formula':
        return verbatim(asBlock(`$$\n${escapeDisplayTex(node.tex)}\n$$`));
      case 'divider':
        return standard('HR');
      case 'list':
        return custom(this.#writeItems(node), (items) => asBlock(items.trim()));
      case 'item':
        return this.#writeItem(node, this.#bullet, '\n');
      case 'quote':
        return custom(this.#writeAll(node.children), (content) => quoted(content.trim()));
      case 'callout': {
        const marker = `[!${node.type}]\n${node.children[0]?.kind === 'paragraph' ? '' : '\n'}`;
        return custom(this.#writeAll(node.children), (content) => quoted(marker + content.trim()));
      }
      case 'post':
        return custom(this.#writeAll(node.children), (content) => quoted(content.trim(), node.depth));
      case 'footnote':
        return custom(this.#writeAll(node.children), (content) =>
          asBlock(`[^${node.label}]: ${indent(content.trim(), FOOTNOTE_INDENT)}`),
        );
      case 'table':
        return this.#writeTable(node);
      case 'row':
        return custom(this.#writeAll(node.children), (cells) => `|${cells}\n`);
      case 'cell':
        return custom(this.#inline.write(node), (content) => ` ${content.replaceAll('|', '\\|')} |`);
    }
  }

  #writeAll(nodes: readonly DocumentNode[]): Piece[] {
    return nodes.map((node) => this.write(node));
  }

  #writeItems({ children: items }: List): Piece[] {
    const isTight = items.every((item) => item.children.length <= 1 || lineWithSublist(item));
    let delimiter = '.';
    return items.map((item, index) => {
      const previous = items[index - 1]?.number;
      // Markdown counts on from a list's first number. Only a change of delimiter lets the numbers jump.
      if (previous !== undefined && item.number !== previous + 1) delimiter = delimiter === '.' ? ')' : '.';
      const marker = item.number === undefined ? this.#bullet : item.number + delimiter;
      return this.#writeItem(item, marker, isTight ? '\n' : '\n\n');
    });
  }

  #writeItem(item: Item, marker: string, gap: string): Piece {
    const [line, list] = lineWithSublist(item) ?? [];
    const content =
      line && list
        ? [...this.#inline.write(line), custom(this.#writeItems(list), (items) => `\n${items}`)]
        : this.#writeAll(item.children);
    const box = item.checked === undefined ? '' : `[${item.checked ? 'x' : ' '}] `;
    return custom(content, (text) => `${marker} ${box}${indent(text.trim(), marker.length + 1)}${gap}`);
  }

  /** GFM needs a header row, so a table with none gets an empty one. */
  #writeTable({ hasHeader, alignments, children }: Table): Piece {
    const empty: Row = { kind: 'row', children: alignments.map(() => ({ kind: 'cell', runs: [], blocks: [] })) };
    const rows = this.#writeAll(hasHeader ? children : [empty, ...children]);
    const ruler = alignments.map((alignment) => ` ${alignment ? RULERS[alignment] : '---'} |`).join('');
    return custom(rows.toSpliced(1, 0, verbatim(`|${ruler}\n`)), asBlock);
  }
}

/** Returns an item's line and the list under it, if no blank line is needed between them. */
function lineWithSublist({ children }: Item): [Paragraph, List] | undefined {
  const [line, list, more] = children;
  if (line?.kind !== 'paragraph' || list?.kind !== 'list' || more) return undefined;
  // Only a bullet or the number 1 can interrupt a paragraph.
  return (list.children[0]?.number ?? 1) === 1 ? [line, list] : undefined;
}

function asBlock(text: string): string {
  return `\n\n${text}\n\n`;
}

function indent(text: string, width: number): string {
  return text.replace(/\n(?!\n)/g, `\n${' '.repeat(width)}`);
}

/** Returns the separator of two top-level nodes. A plain blank line would end the quotation that holds a reply. */
export function gapBetween(previous: DocumentNode | undefined, node: DocumentNode | undefined): string {
  const shared = previous?.kind === 'post' && node?.kind === 'post' ? Math.min(previous.depth, node.depth - 1) : 0;
  return `\n${'> '.repeat(Math.max(shared, 0)).trimEnd()}\n`;
}

function quoted(text: string, depth = 1): string {
  const prefix = '> '.repeat(depth);
  const lines = text.split('\n').map((line) => (line ? prefix + line : prefix.trimEnd()));
  return asBlock(lines.join('\n'));
}

function fenced({ text, language }: Code): string {
  let longest = 2;
  for (const [ticks] of text.matchAll(/`{3,}/g)) longest = Math.max(longest, ticks.length);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${harmlessLanguage(language)}\n${text}\n${fence}`;
}

/** A name that a plug-in may run is left out, or cut down to the dialect of JavaScript that it ends in. */
function harmlessLanguage(name: string): string {
  if (KNOWN_LANGUAGES.has(name) || SPACED_LANGUAGES.includes(` ${name} `)) return name;
  return /(?:jsx?|tsx)$/.exec(name)?.[0] ?? '';
}
