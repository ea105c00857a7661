import { type DocumentNode, linesOf } from '../document/nodes.ts';
import type { HtmlOptions } from './options.ts';
import { element, type Html, type HtmlElement } from './tree.ts';

/** Parts a document into its text and its footnotes, wherever those stand. */
export function splitFootnotes(nodes: readonly DocumentNode[]): { body: DocumentNode[]; footnotes: DocumentNode[] } {
  const footnotes: DocumentNode[] = [];
  const without = (some: readonly DocumentNode[]): DocumentNode[] =>
    some.flatMap((node) => {
      const rest = 'children' in node ? ({ ...node, children: without(node.children) } as DocumentNode) : node;
      if (rest.kind !== 'footnote') return rest;
      footnotes.push(rest);
      return [];
    });
  return { body: without(nodes), footnotes };
}

/** Links each reference to its footnote and back. It writes no link whose target is missing, which EPUB forbids. */
export class FootnoteLinks {
  readonly #options: HtmlOptions;
  readonly #defined: Set<string>;
  readonly #cited: Set<string>;
  /** The footnotes whose first reference has been written. */
  readonly #anchored = new Set<string>();
  readonly #written = new Set<string>();

  constructor(nodes: readonly DocumentNode[], options: HtmlOptions) {
    this.#options = options;
    this.#defined = new Set(nodes.flatMap((node) => (node.kind === 'footnote' ? node.label : [])));
    const lines = this.#defined.size > 0 ? linesOf(nodes) : [];
    this.#cited = new Set(lines.flatMap(({ runs }) => runs.flatMap((run) => ('label' in run ? run.label : []))));
  }

  reference(label: string): Html {
    if (!this.#defined.has(label)) return element('sup', {}, [label]);
    const id = this.#anchored.has(label) ? undefined : this.#id('ref', label);
    this.#anchored.add(label);
    const link = element('a', { id, href: `#${this.#id('fn', label)}`, ...this.#meaning('noteref') }, [label]);
    return element('sup', { class: 'reference' }, [link]);
  }

  footnote(label: string, content: Html[]): HtmlElement {
    const back = { href: `#${this.#id('ref', label)}`, role: 'doc-backlink', title: this.#options.labels.backToText };
    const isCited = this.#cited.has(label) && this.#defined.has(label);
    const number = isCited
      ? element('a', { class: 'number', ...back }, [label])
      : element('span', { class: 'number' }, [label]);
    const [first, ...rest] = content;
    const children =
      typeof first === 'object' && first.tag === 'p'
        ? [{ ...first, children: [number, ' ', ...first.children] }, ...rest]
        : [element('p', {}, [number]), ...content];
    // A reading system hides a footnote, so one that nothing opens is written as ordinary text.
    const id = this.#written.has(label) ? undefined : this.#id('fn', label);
    this.#written.add(label);
    const meaning = id && isCited ? this.#meaning('footnote') : {};
    return element('aside', { id, class: 'footnote', ...meaning }, children);
  }

  #meaning(type: string): Record<string, string | undefined> {
    return { role: `doc-${type}`, 'epub:type': this.#options.isEpub ? type : undefined };
  }

  #id(kind: string, label: string): string {
    return `${this.#options.idPrefix}${kind}-${label.replace(/\W/g, (sign) => `-${sign.charCodeAt(0)}`)}`;
  }
}
