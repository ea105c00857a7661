export type Attributes = Record<string, string | undefined>;

export interface Formula {
  tex: string;
  display: boolean;
}

/** Which white space the page shows: none, line ends (`pre-line`), or all (`pre`, `pre-wrap`). */
export type WhiteSpace = 'collapse' | 'lines' | 'keep';

export interface TextNode {
  tag: '#text';
  /** Each run of white space is one space already, where `whiteSpace` is `collapse`. */
  text: string;
  whiteSpace: WhiteSpace;
  parent: ElementNode;
  /** Index in `Snapshot.blocks`; -1 for white space that belongs to no block. */
  block: number;
  source: Text;
}

export interface ElementNode {
  /** Lower case. */
  tag: string;
  attributes: Attributes;
  parent: ElementNode | undefined;
  children: SnapshotNode[];
  /** Place in `Snapshot.elements`. Descendants fill the places after it, up to `end`. */
  index: number;
  end: number;
  /** Never above `MAX_DEPTH`, so code may recurse over the tree. */
  depth: number;
  /** Whether its tag or style sets it apart. Inside code, a heading or a flex row, it still shares its block. */
  isBlock: boolean;
  /** For an image, formula, embed, check box, `br` or `hr`: its block. Otherwise -1. */
  block: number;
  /** The blocks with content inside it are `firstBlock` up to, but not including, `endBlock`. */
  firstBlock: number;
  endBlock: number;
  textLength: number;
  /** Length of its visible text and markup together, its own tags included. */
  totalLength: number;
  /** What its relative URLs resolve against. A frame's content has its own. */
  baseUrl: string;
  /** Set on the outermost element of a formula, which then has no children. */
  formula: Formula | undefined;
  source: Element;
}

export type SnapshotNode = ElementNode | TextNode;

/**
 * A run of content between two block boundaries: the unit that is scored, kept or dropped.
 * Two `br` in a row are a boundary too. A `pre` is one block, whatever it holds.
 */
export interface Block {
  index: number;
  /** The nearest block-level element around it. */
  element: ElementNode;
  /** Trimmed, with white space collapsed. Empty for a block of images, formulas or a rule alone. */
  text: string;
  texts: TextNode[];
  /** Its images, formulas, embeds and rules. */
  media: ElementNode[];
}

/** What the page says about itself outside its visible content. */
export interface Head {
  title: string;
  language: string;
  /** The attributes of every `meta`. */
  metas: Attributes[];
  canonical: string;
  /** The unparsed text of each JSON-LD script. */
  jsonLd: string[];
}

/**
 * The page as rendered at one moment. It is plain data but for each node's `source`, which serves
 * highlighting and selector matching only: scoring, metadata and Markdown must not read it.
 */
export interface Snapshot {
  url: string;
  head: Head;
  root: ElementNode;
  /** In document order, `root` first. */
  elements: ElementNode[];
  blocks: Block[];
}

/** One flag for each of `Snapshot.blocks`: 1 where the block is kept. */
export type Kept = Uint8Array;

export function isText(node: SnapshotNode): node is TextNode {
  return node.tag === '#text';
}
