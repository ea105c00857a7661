/** What applies to a run of inline content, as bits. The lower bit goes outside where two cover the same text. */
export const Mark = {
  ruby: 1,
  reading: 2,
  sup: 4,
  sub: 8,
  link: 16,
  highlight: 32,
  strike: 64,
  strong: 128,
  emphasis: 256,
  code: 512,
} as const;

/**
 * A paragraph is gathered as a flat list of runs, since a page may nest, split and repeat its inline tags
 * in ways that Markdown cannot.
 */
export interface Run {
  kind: 'text' | 'space' | 'break' | 'image' | 'math' | 'footnote';
  /** The characters, the image's description, the TeX, or the footnote's label. */
  text: string;
  marks: number;
  /** Where it links to, if it has the link mark. */
  href: string;
  src: string;
}

export function plainRun(kind: Run['kind'], text = ''): Run {
  return { kind, text, marks: 0, href: '', src: '' };
}

export function isGap(run: Run): boolean {
  return run.kind === 'space' || run.kind === 'break';
}

/**
 * A node of the clean tree that turndown converts. It has just the part of the DOM that turndown reads
 * (hence turndown's pinned version), so it needs no document and can neither fetch nor run anything.
 */
export class CleanNode {
  nodeName: string;
  /** A text's characters, or what else the node's rule needs: code, TeX, a list marker, a delimiter. */
  nodeValue: string;
  /** An address, a code block's language, or a column's alignment. */
  detail: string;
  readonly nodeType: number;
  parentNode: CleanNode | undefined;
  childNodes: CleanNode[] = [];
  /** The content of a paragraph, heading or cell, which becomes `childNodes` just before conversion. */
  runs: Run[] | undefined;
  /** The snapshot's blocks that its runs or its value came from. */
  blocks: number[] | undefined;

  constructor(name: string, value = '', detail = '') {
    this.nodeName = name;
    this.nodeValue = value;
    this.detail = detail;
    this.nodeType = name === '#text' ? 3 : 1;
  }

  /** Turndown reads this to drop blank nodes and to move edge spaces. This tree has neither. */
  get textContent(): string {
    return '.';
  }

  append(child: CleanNode): CleanNode {
    child.parentNode = this;
    this.childNodes.push(child);
    return child;
  }

  cloneNode(): CleanNode {
    return this;
  }

  getAttribute(name: string): string {
    return name === 'href' ? this.detail : '';
  }
}
