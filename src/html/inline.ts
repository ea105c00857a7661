import { endOfFormat, Format, isGap, type Run } from '../document/runs.ts';
import type { FootnoteLinks } from './footnotes.ts';
import type { HtmlOptions } from './options.ts';
import { element, type Html } from './tree.ts';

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
const RUBY_FORMATS = Format.ruby | Format.pronunciation;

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
    // Ruby is valid only as a base that is followed by its pronunciation.
    const isPronunciation = (run: Run | undefined): boolean => Boolean((run?.formats ?? 0) & Format.pronunciation);
    if (format === Format.ruby && (isPronunciation(runs[0]) || !isPronunciation(runs.at(-1))))
      return this.write(runs, applied | RUBY_FORMATS);
    const children = this.write(runs, applied | format);
    if (format === Format.pronunciation && !(applied & Format.ruby)) return children;
    return [element(tag, {}, children)];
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

function append(nodes: Html[], node: Html): void {
  if (typeof node === 'string' && typeof nodes.at(-1) === 'string') nodes[nodes.length - 1] += node;
  else nodes.push(node);
}
