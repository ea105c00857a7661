import { chooseSigns, clearStrayEmphasis } from './emphasis.ts';
import { Surroundings } from './escape.ts';
import { escapeChildren } from './escape-tree.ts';
import { escapeUrl } from './escape-url.ts';
import { tidyReferences } from './footnotes.ts';
import { CleanNode, isGap, Mark, type Run } from './tree.ts';
import type { Link, MarkdownStyle } from './types.ts';

const BOTH = Mark.strong | Mark.emphasis;
const NESTING_MARKS = Mark.code - 1;
const NODES: Record<number, [name: string, tags?: string]> = {
  [Mark.ruby]: ['TAGS', 'ruby'],
  [Mark.reading]: ['TAGS', 'rt'],
  [Mark.sup]: ['TAGS', 'sup'],
  [Mark.sub]: ['TAGS', 'sub'],
  [Mark.highlight]: ['TAGS', 'mark'],
  [Mark.strike]: ['DEL'],
  [Mark.strong]: ['STRONG'],
  [Mark.emphasis]: ['EM'],
  [BOTH]: ['STRONG-EM'],
};

/** Turns runs into nested, escaped nodes, and lists the links and images that it meets. */
export class InlineBuilder {
  readonly links: Link[] = [];
  readonly images = new Set<string>();
  /** The label of each address, for reference links. */
  readonly labels = new Map<string, number>();
  private readonly options: MarkdownStyle;

  constructor(options: MarkdownStyle) {
    this.options = options;
  }

  /** Gives `node` its children, and returns its plain text. */
  build(node: CleanNode, gathered: Run[]): string {
    const runs = gathered.some(({ kind }) => kind === 'footnote') ? tidyReferences(gathered) : gathered;
    clearStrayEmphasis(runs);
    const text = plainText(runs);
    const isPlain = runs.length === 1 && runs[0]?.marks === 0;
    const signs = isPlain ? text : runs.map((run) => (run.kind === 'math' ? `$$${run.text}` : run.text)).join('');
    this.nest(node, runs, this.options.links === 'none' ? Mark.link : 0);
    if (!isPlain) chooseSigns(node, this.options.emphasis);
    escapeChildren(node, node.nodeName, new Surroundings(signs, isPlain, this.options.links === 'reference'), false);
    return text;
  }

  /** The mark that reaches furthest goes outside. Gaps at the edge of a mark stay outside it. */
  private nest(parent: CleanNode, runs: Run[], applied: number): void {
    for (let start = 0; start < runs.length; ) {
      const run = runs[start] as Run;
      const pending = isGap(run) ? 0 : run.marks & NESTING_MARKS & ~applied;
      let chosen = 0;
      let end = start;
      for (let mark = 1; mark <= pending; mark *= 2) {
        const reach = pending & mark ? reachOf(runs, start, mark) : 0;
        if (reach > end) [chosen, end] = [mark, reach];
        else if (reach === end && (chosen | mark) === BOTH && this.options.emphasis === '*') chosen = BOTH;
      }
      if (chosen) this.addMarked(parent, runs.slice(start, end), chosen, applied);
      else this.addLeaf(parent, run);
      start = chosen ? end : start + 1;
    }
  }

  private addMarked(parent: CleanNode, runs: Run[], mark: number, applied: number): void {
    const [name, tags] = NODES[mark] ?? [];
    const node = parent.append(name ? new CleanNode(name, tags) : this.link(runs));
    if (node.nodeName !== 'VERBATIM') this.nest(node, runs, applied | mark);
  }

  private link(runs: Run[]): CleanNode {
    const { href: url, marks } = runs[0] as Run;
    const text = plainText(runs).trim();
    const target = escapeUrl(url);
    this.links.push({ text, url });
    const isBare = runs.length === 1 && marks === Mark.link && (text === target || `${text}/` === target);
    if (isBare && target.includes('://')) return new CleanNode('VERBATIM', `<${text}>`);
    if (this.options.links === 'inline') return new CleanNode('A', '', target);
    if (!this.labels.has(target)) this.labels.set(target, this.labels.size + 1);
    return new CleanNode('REFERENCE', String(this.labels.get(target)));
  }

  private addLeaf(parent: CleanNode, run: Run): void {
    const last = parent.childNodes.at(-1);
    if (run.kind === 'break') {
      parent.append(new CleanNode('BR'));
    } else if (run.kind === 'footnote') {
      parent.append(new CleanNode('NOTEREF', run.text));
    } else if (run.kind === 'math') {
      // `$a$$b$` would open a display formula.
      if (last?.nodeName === 'TEX') parent.append(new CleanNode('#text', ' '));
      parent.append(new CleanNode('TEX', run.text));
    } else if (run.kind === 'image') {
      this.images.add(run.src);
      parent.append(new CleanNode('IMG', run.text, run.src));
    } else if (run.kind === 'text' && run.marks & Mark.code) {
      const code = last?.nodeName === 'CODE' ? last : parent.append(new CleanNode('CODE'));
      (code.childNodes[0] ?? code.append(new CleanNode('#text'))).nodeValue += run.text;
    } else {
      (last?.nodeName === '#text' ? last : parent.append(new CleanNode('#text'))).nodeValue += run.text;
    }
  }
}

function reachOf(runs: Run[], start: number, mark: number): number {
  const href = runs[start]?.href;
  let end = start;
  for (let index = start; index < runs.length; index++) {
    const run = runs[index] as Run;
    if (!(run.marks & mark) || (mark === Mark.link && run.href !== href)) break;
    if (!isGap(run)) end = index + 1;
  }
  return end;
}

function plainText(runs: Run[]): string {
  let text = '';
  for (const run of runs) {
    if (run.kind === 'break') text += '\n';
    else if (run.kind !== 'image' && run.kind !== 'footnote' && !(run.marks & Mark.reading)) text += run.text;
  }
  return text;
}
