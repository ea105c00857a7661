import { endOfFormat, Format, isGap, type Run } from '../document/runs.ts';
import type { FootnoteLinks } from './footnotes.ts';
import type { HtmlOptions } from './options.ts';
import { element, type Html, type HtmlElement, oneLine } from './tree.ts';

/** The outermost format comes first. Ruby is outside all others, so that it stays whole with its pronunciation. */
const TAGS: [format: number, tag: string][] = [
  [Format.ruby, 'ruby'],
  [Format.pronunciation, 'rt'],
  [Format.link, 'a'],
  [Format.marked, 'mark'],
  [Format.sup, 'sup'],
  [Format.sub, 'sub'],
  [Format.highlight, 'mark'],
  [Format.strike, 'del'],
  [Format.strong, 'strong'],
  [Format.emphasis, 'em'],
  [Format.code, 'code'],
];

/** Writes the content of paragraphs, headings and cells. */
export class InlineWriter {
  readonly #options: HtmlOptions;
  readonly #footnotes: FootnoteLinks;

  constructor(options: HtmlOptions, footnotes: FootnoteLinks) {
    this.#options = options;
    this.#footnotes = footnotes;
  }

  /** `applied` has the formats that the elements around the runs give them. */
  write(runs: readonly Run[], applied = 0): Html[] {
    const written: Html[] = [];
    for (let start = 0; start < runs.length; ) {
      const run = runs[start] as Run;
      const outermost = isGap(run) ? undefined : TAGS.find(([format]) => run.formats & format & ~applied);
      const end = outermost ? endOfFormat(runs, start, outermost[0]) : start + 1;
      for (const node of outermost ? this.#format(runs.slice(start, end), outermost, applied) : [this.#run(run)])
        append(written, node);
      start = end;
    }
    return written;
  }

  #format(runs: Run[], [format, tag]: (typeof TAGS)[number], applied: number): Html[] {
    if (format === Format.link) return this.#link(runs, applied);
    const children = format === Format.ruby ? this.#ruby(runs, applied | format) : this.write(runs, applied | format);
    if (format === Format.ruby && !isValidRuby(children))
      return children.flatMap((child) => (isPronunciation(child) ? child.children : child));
    if (format === Format.pronunciation && !(applied & Format.ruby)) return children;
    return [element(tag, {}, children)];
  }

  /** A pronunciation must be the ruby's own child, so a format that it shares with its base ends between them. */
  #ruby(runs: Run[], applied: number): Html[] {
    const parts: Run[][] = [];
    for (const [index, run] of runs.entries()) {
      const previous = runs[index - 1];
      if (!previous || (previous.formats ^ run.formats) & Format.pronunciation) parts.push([]);
      parts.at(-1)?.push(run);
    }
    return parts.flatMap((part) => this.write(part, applied));
  }

  /** Links cannot nest, so one ends before a footnote's reference and goes on after it. */
  #link(runs: Run[], applied: number): Html[] {
    const attributes = this.#options.link((runs[0] as Run).href);
    const unlinked = (some: Run[]): Html[] =>
      this.write(
        some.map((run) => ({ ...run, formats: run.formats & ~Format.link })),
        applied,
      );
    if (!attributes) return unlinked(runs);
    const written: Html[] = [];
    let start = 0;
    for (let end = 0; end <= runs.length; end++) {
      if (end < runs.length && runs[end]?.kind !== 'footnote-reference') continue;
      if (end > start)
        written.push(element('a', attributes, this.write(runs.slice(start, end), applied | Format.link)));
      written.push(...unlinked(runs.slice(end, end + 1)));
      start = end + 1;
    }
    return written;
  }

  #run(run: Run): Html {
    switch (run.kind) {
      case 'break':
        return element('br');
      case 'image':
        return this.#options.image(run, Boolean(run.formats & Format.link));
      case 'formula':
        return this.#options.formula(run.tex, false);
      case 'footnote-reference':
        return this.#footnotes.reference(run.label);
      default:
        return run.text;
    }
  }
}

/** Ruby is valid only as bases that are each followed by a pronunciation. */
function isValidRuby(children: readonly Html[]): boolean {
  const isBase = (node: Html = ''): boolean => (typeof node === 'string' ? oneLine(node) !== '' : node.tag !== 'rt');
  return (
    isPronunciation(children.at(-1)) &&
    children.every((child, index) => !isPronunciation(child) || isBase(children[index - 1]))
  );
}

function isPronunciation(node: Html | undefined): node is HtmlElement {
  return typeof node === 'object' && node.tag === 'rt';
}

function append(nodes: Html[], node: Html): void {
  if (typeof node === 'string' && typeof nodes.at(-1) === 'string') nodes[nodes.length - 1] += node;
  else nodes.push(node);
}
