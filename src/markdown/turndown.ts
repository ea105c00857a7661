// This is the only file that knows turndown, or what it expects of a node.
import TurndownService from 'turndown';

/** Turndown's own rules write these tags. */
type StandardTag = 'P' | 'BR' | 'HR' | 'CODE' | `H${number}`;

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;

/**
 * A piece of Markdown that is yet to be joined with those around it. It has just the part of the DOM that turndown
 * reads (hence turndown's pinned version), so it needs no document and can neither fetch nor run anything.
 */
export class Piece {
  readonly nodeName: string;
  readonly nodeType: number;
  readonly childNodes: Piece[];
  parentNode: Piece | undefined;
  nodeValue = '';
  href = '';
  /** If set, this function writes the piece in place of turndown's rules. */
  write: ((content: string) => string) | undefined;

  constructor(name: string, children: Piece[]) {
    this.nodeName = name;
    this.nodeType = name === '#text' ? TEXT_NODE : ELEMENT_NODE;
    this.childNodes = children;
    for (const child of children) child.parentNode = this;
  }

  /** Turndown reads this to drop blank nodes and to move edge spaces. A document has neither. */
  get textContent(): string {
    return '.';
  }

  cloneNode(): Piece {
    return this;
  }

  getAttribute(name: string): string {
    return name === 'href' ? this.href : '';
  }
}

/** Wraps finished Markdown, which turndown passes through. */
export function verbatim(markdown: string): Piece {
  const piece = new Piece('#text', []);
  piece.nodeValue = markdown;
  return piece;
}

export function standard(tag: StandardTag, children: Piece[] = []): Piece {
  const content = tag === 'P' ? finishedText(children) : undefined;
  return content === undefined ? new Piece(tag, children) : verbatim(`\n\n${content}\n\n`);
}

export function link(href: string, children: Piece[]): Piece {
  const piece = new Piece('A', children);
  piece.href = href;
  return piece;
}

/** Makes a piece for syntax that turndown lacks or gets wrong. `write` is given the children's Markdown. */
export function custom(children: Piece[], write: (content: string) => string): Piece {
  const content = finishedText(children);
  if (content !== undefined) return verbatim(write(content));
  const piece = new Piece('CUSTOM', children);
  piece.write = write;
  return piece;
}

/** Most paragraphs, items and cells hold one finished piece, which leaves turndown nothing to join. */
function finishedText(pieces: Piece[]): string | undefined {
  const only = pieces.length === 1 ? pieces[0] : undefined;
  return only?.nodeType === TEXT_NODE ? only.nodeValue : undefined;
}

/** Returns the Markdown of each piece. The text in the pieces must be escaped already. */
export function convert(pieces: Piece[]): string[] {
  const results = pieces.map(() => '');
  // Taking each result out as it is finished keeps turndown from joining and trimming one huge string.
  const takeOut = (piece: Piece, index: number): Piece =>
    custom([piece], (content) => {
      results[index] = content.trim();
      return '';
    });
  const unfinished = pieces.map(takeOut).filter((piece) => piece.nodeType !== TEXT_NODE);

  const turndown = new TurndownService({ headingStyle: 'atx', hr: '---' });
  turndown.escape = (text: string): string => text;
  turndown.addRule('custom', {
    filter: (node) => node.nodeName === 'CUSTOM',
    replacement: (content, node) => (node as unknown as Piece).write?.(content) ?? content,
  });
  turndown.turndown(new Piece('DIV', unfinished) as unknown as HTMLElement);
  return results;
}
