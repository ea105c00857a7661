import type { UnreadPart } from './unread/types.ts';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Formula {
  readonly tex: string;
  readonly display: boolean;
}

/** The white space that the page preserves: none, line ends (`pre-line`), or all (`pre`, `pre-wrap`). */
export type WhiteSpace = 'collapse' | 'lines' | 'keep';

/** The font of some text. The three flags are true only where a style sets them and no tag does. */
export interface Font {
  /** The size in pixels, or 0 if it is unknown. */
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly monospace: boolean;
  /** Whether text outside a `pre` keeps its white space and has a monospace font, wherever that font is set. */
  readonly fixedWidth?: boolean;
}

/** The marker that the page draws in front of a list item. */
export interface Bullet {
  /** A counter style such as `lower-roman`, or the marker's own characters. It is empty if unknown. */
  readonly marker: string;
  /** The item's left margin and padding, in pixels. */
  readonly indent: number;
}

export interface MenuOption {
  readonly label: string;
  readonly address: string;
  readonly isSelected: boolean;
}

export interface TextNode {
  readonly tag: '#text';
  /** Each run of white space is one space already, where `whiteSpace` is `collapse`. */
  readonly text: string;
  readonly whiteSpace: WhiteSpace;
  readonly font: Font;
  readonly parent: ElementNode;
  /** The index in `Snapshot.blocks`, or -1 for white space that belongs to no block. */
  readonly block: number;
  readonly source: Text;
}

export interface ElementNode {
  /** The tag name, in lower case. */
  readonly tag: string;
  readonly attributes: Attributes;
  readonly parent: ElementNode | undefined;
  readonly children: readonly SnapshotNode[];
  /** The index in `Snapshot.elements`. Descendants follow it, up to but not including `end`. */
  readonly index: number;
  readonly end: number;
  /** The depth is at most 400, so code may recurse over the tree. */
  readonly depth: number;
  /** Whether the element is block-level by tag or style. In code, a heading or a flex row it still shares a block. */
  readonly isBlock: boolean;
  /** The block of an image, formula, embed, check box, `br` or `hr`. Other elements have -1. */
  readonly block: number;
  /** The blocks with content inside it are `firstBlock` up to, but not including, `endBlock`. */
  readonly firstBlock: number;
  readonly endBlock: number;
  readonly textLength: number;
  /** The length of the element's visible text and markup together, its own tags included. */
  readonly totalLength: number;
  /** The base for relative URLs. An iframe's content has its own. */
  readonly baseUrl: string;
  /** Only the outermost element of a formula has this, and it then has no children. */
  readonly formula: Formula | undefined;
  readonly bullet: Bullet | undefined;
  /** The index of the control that reveals this hidden element, or of the box that holds the control. Otherwise -1. */
  readonly opener: number;
  /** An element with a fixed position is `covering` if it fills the window, and otherwise `floating`. */
  readonly layer: 'floating' | 'covering' | undefined;
  /** The properties that the element's `meta` and `link` children declare. */
  readonly microdata: readonly { readonly name: string; readonly value: string }[] | undefined;
  /** The text of a heading at the element's start that only screen readers get. */
  readonly spokenLabel: string | undefined;
  /** The options of a `select` that leads to numbered addresses. */
  readonly options?: readonly MenuOption[];
  readonly source: Element;
}

export type SnapshotNode = ElementNode | TextNode;

/**
 * The content between two block boundaries, which is scored, kept or dropped as a whole. Two `br` in a row are a
 * boundary too. A `pre` is one block, whatever it holds.
 */
export interface Block {
  readonly index: number;
  /** The nearest block-level element around it. */
  readonly element: ElementNode;
  /** The text, trimmed and with white space collapsed. It is empty if the block has only media. */
  readonly text: string;
  readonly texts: readonly TextNode[];
  /** The block's images, formulas, embeds, check boxes and horizontal rules. */
  readonly media: readonly ElementNode[];
}

/** The metadata that the page declares outside its visible content. */
export interface Head {
  readonly title: string;
  readonly language: string;
  /** The attributes of every `meta`. */
  readonly metas: readonly Attributes[];
  readonly canonical: string;
  /** The addresses that the markup calls next or previous. A page that loads more on scrolling hides such links. */
  readonly neighbours?: readonly string[];
  /** Where and when the tab loaded the page. If an app has navigated since, the other fields may be out of date. */
  readonly load: { readonly url: string; readonly time: number } | undefined;
  /** The unparsed text of each JSON-LD script. */
  readonly jsonLd: readonly string[];
}

/**
 * The page as rendered at one moment. It never changes, so results that are derived from it may be cached. It is plain
 * data except for each node's `source`, which only highlighting and selector matching may read.
 */
export interface Snapshot {
  /** The page's address, without credentials, session ids and tracking parameters. */
  readonly url: string;
  readonly head: Head;
  readonly root: ElementNode;
  /** All elements in document order, `root` first. */
  readonly elements: readonly ElementNode[];
  readonly blocks: readonly Block[];
  /** The parts that a reader can see or open and that the snapshot lacks, in page order. */
  readonly unread: readonly UnreadPart[];
  /** This is set if only selected text was read. `indent` is the first line's unselected indent, which code needs. */
  readonly selection?: { readonly indent: string };
}

/** One flag for each of `Snapshot.blocks`: 1 where the block is kept. */
export type Kept = Uint8Array;

export function isText(node: SnapshotNode): node is TextNode {
  return node.tag === '#text';
}

export function isElement(node: SnapshotNode): node is ElementNode {
  return node.tag !== '#text';
}

/** The writable form of a snapshot's type, for use while the snapshot is built. No later stage may hold one. */
export type Mutable<Part> = Part extends Node
  ? Part
  : Part extends readonly (infer Item)[]
    ? Mutable<Item>[]
    : Part extends object
      ? { -readonly [Key in keyof Part]: Mutable<Part[Key]> }
      : Part;

export type MutableAttributes = Mutable<Attributes>;
export type MutableBlock = Mutable<Block>;
export type MutableElement = Mutable<ElementNode>;
export type MutableText = Mutable<TextNode>;

/** Makes `work` run once for each snapshot, however many stages ask. */
export function oncePerSnapshot<Result extends object>(
  work: (snapshot: Snapshot) => Result,
): (snapshot: Snapshot) => Result {
  const results = new WeakMap<Snapshot, Result>();
  return (snapshot) => {
    const result = results.get(snapshot) ?? work(snapshot);
    results.set(snapshot, result);
    return result;
  };
}
