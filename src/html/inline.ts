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
    const children = this.write(runs, applied | format);
    if (format === Format.link) {
      const attributes = this.#options.link((runs[0] as Run).href);
      return attributes ? [element(tag, attributes, children)] : children;
    }
    // Ruby is valid only as a base that is followed by its pronunciation.
    const isPronunciation = (run: Run | undefined): boolean => Boolean((run?.formats ?? 0) & Format.pronunciation);
    if (format === Format.ruby && (isPronunciation(runs[0]) || !isPronunciation(runs.at(-1))))
      return this.write(runs, applied | RUBY_FORMATS);
    if (format === Format.pronunciation && !(applied & Format.ruby)) return children;
    return [element(tag, {}, children)];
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
