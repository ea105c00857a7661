export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Formula {
  readonly tex: string;
  readonly display: boolean;
}

/** Which white space the page shows: none, line ends (`pre-line`), or all (`pre`, `pre-wrap`). */
export type WhiteSpace = 'collapse' | 'lines' | 'keep';

/** How text is set. The three traits count only where a style sets them and no tag does. */
export interface Font {
  /** In pixels; 0 where it is not known. */
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly monospace: boolean;
}

/** What the page draws in front of an item of a list. */
export interface Bullet {
  /** A counter style such as `lower-roman`, or the very characters. Empty where it is not known. */
  readonly marker: string;
  /** In pixels. */
  readonly indent: number;
}

export interface TextNode {
  readonly tag: '#text';
  /** Each run of white space is one space already, where `whiteSpace` is `collapse`. */
  readonly text: string;
  readonly whiteSpace: WhiteSpace;
  readonly font: Font;
  readonly parent: ElementNode;
  /** Index in `Snapshot.blocks`; -1 for white space that belongs to no block. */
  readonly block: number;
  readonly source: Text;
}

export interface ElementNode {
  /** Lower case. */
  readonly tag: string;
  readonly attributes: Attributes;
  readonly parent: ElementNode | undefined;
  readonly children: readonly SnapshotNode[];
  /** Place in `Snapshot.elements`. Descendants fill the places after it, up to `end`. */
  readonly index: number;
  readonly end: number;
  /** Never above 400, so code may recurse over the tree. */
  readonly depth: number;
  /** Whether its tag or style sets it apart. Inside code, a heading or a flex row, it still shares its block. */
  readonly isBlock: boolean;
  /** For an image, formula, embed, check box, `br` or `hr`: its block. Otherwise -1. */
  readonly block: number;
  /** The blocks with content inside it are `firstBlock` up to, but not including, `endBlock`. */
  readonly firstBlock: number;
  readonly endBlock: number;
  readonly textLength: number;
  /** Length of its visible text and markup together, its own tags included. */
  readonly totalLength: number;
  /** What its relative URLs resolve against. A frame's content has its own. */
  readonly baseUrl: string;
  /** Set on the outermost element of a formula, which then has no children. */
  readonly formula: Formula | undefined;
  readonly bullet: Bullet | undefined;
  /** For what is hidden until the reader opens it: the index of its control, or of the box that has one. Otherwise -1. */
  readonly opener: number;
  /** Whether it floats over the page and, if so, whether it covers the window. */
  readonly layer: 'floating' | 'covering' | undefined;
  /** What the `meta` and `link` elements among its children declare. */
  readonly microdata: readonly { readonly name: string; readonly value: string }[] | undefined;
  /** The heading that opens it for screen readers alone. */
  readonly spokenLabel: string | undefined;
  readonly source: Element;
}

export type SnapshotNode = ElementNode | TextNode;

/**
 * A run of content between two block boundaries: the unit that is scored, kept or dropped.
 * Two `br` in a row are a boundary too. A `pre` is one block, whatever it holds.
 */
export interface Block {
  readonly index: number;
  /** The nearest block-level element around it. */
  readonly element: ElementNode;
  /** Trimmed, with white space collapsed. Empty for a block of images, formulas or a rule alone. */
  readonly text: string;
  readonly texts: readonly TextNode[];
  /** Its images, formulas, embeds and rules. */
  readonly media: readonly ElementNode[];
}

/** What the page says about itself outside its visible content. */
export interface Head {
  readonly title: string;
  readonly language: string;
  /** The attributes of every `meta`. */
  readonly metas: readonly Attributes[];
  readonly canonical: string;
  /** Where and when the tab loaded the page. A script may since have drawn another, which the rest does not describe. */
  readonly load: { readonly url: string; readonly time: number } | undefined;
  /** The unparsed text of each JSON-LD script. */
  readonly jsonLd: readonly string[];
}

/**
 * The page as rendered at one moment. It never changes, so whatever is worked out from it may be kept.
 * It is plain data but for each node's `source`, which serves
 * highlighting and selector matching only: scoring, metadata and Markdown must not read it.
 */
export interface Snapshot {
  /** Without credentials, session ids and tracking parameters. */
  readonly url: string;
  readonly head: Head;
  readonly root: ElementNode;
  /** In document order, `root` first. */
  readonly elements: readonly ElementNode[];
  readonly blocks: readonly Block[];
  /** Set where only a selection was read. `indent` is what its first line has in front of it, if that is code. */
  readonly selection?: { readonly indent: string };
}

/** One flag for each of `Snapshot.blocks`: 1 where the block is kept. */
export type Kept = Uint8Array;

export function isText(node: SnapshotNode): node is TextNode {
  return node.tag === '#text';
}
