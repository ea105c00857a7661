import { safeElement, unclobbered } from '../shared/dom-clobbering.ts';
import { Bullets } from './bullet.ts';
import { wrapsHtml } from './deck.ts';
import { type Disclosure, Disclosures, isClonedSlide } from './disclosure.ts';
import { isTexScript, readFormula } from './formula.ts';
import { readAttributes } from './head.ts';
import { readImage, readLoneNoscript } from './image.ts';
import { isDecoy } from './inline.ts';
import { readLeaf } from './leaf.ts';
import { backLightLines } from './light-lines.ts';
import { MermaidSources } from './mermaid.ts';
import { recordMicrodata, recordScreenReaderLabel } from './nodes.ts';
import { descend, type Edge, edgeOf, isInvisible, type OpenElement, reveal } from './open-element.ts';
import { readPicture } from './picture.ts';
import { Players, readUnloadedPlayer } from './player.ts';
import type { RangeFilter } from './range.ts';
import { findShadowRoot, type ShadowRootReader } from './shadow-root.ts';
import { fullPictureOf } from './stand-in.ts';
import { isHidden, layerOf, type Style, type StyleReader, startsLine } from './style.ts';
import { MEDIA_TAGS, OPAQUE_TAGS, UNRENDERED_TAGS } from './tags.ts';
import { isTaskBox } from './task-box.ts';
import { TextReader } from './text-reader.ts';
import { isBareToggle } from './toggle.ts';
import { TreeBuilder } from './tree-builder.ts';
import type { Formula, MutableAttributes, MutableElement } from './types.ts';

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const CDATA_NODE = 4;

/** An element with what has been read of it so far. */
interface Found {
  source: Element;
  /** The same element, safe from DOM clobbering. */
  element: Element;
  tag: string;
  attributes: MutableAttributes;
  style: Style;
  selected: boolean;
}

interface Appearance {
  display: string;
  position: string;
  invisible: boolean;
  disclosure: Disclosure | undefined;
}

/** What an element stands for, if its children are not read. A player or a picture is given by its attributes. */
interface Leaf {
  formula: Formula | undefined;
  player: MutableAttributes | undefined;
  picture: MutableAttributes | undefined;
  isMedia: boolean;
}

/** Reads the rendered tree in one pass, with no recursion, since scripts can nest without limit. */
export class Walk {
  readonly #tree = new TreeBuilder();
  readonly #list = this.#tree.list;
  readonly elements = this.#tree.elements;
  readonly blocks = this.#list.blocks;
  readonly #disclosures: Disclosures;
  readonly #bullets: Bullets;
  readonly #mermaid: MermaidSources;
  readonly #texts: TextReader;
  readonly #styleOf: StyleReader;
  readonly #filter: RangeFilter | undefined;
  readonly #shadowRootOf: ShadowRootReader | undefined;
  #players: Players | undefined;

  constructor(styleOf: StyleReader, filter: RangeFilter | undefined, shadowRootOf?: ShadowRootReader) {
    this.#shadowRootOf = shadowRootOf;
    this.#styleOf = styleOf;
    this.#disclosures = new Disclosures(this.elements, styleOf);
    this.#bullets = new Bullets(styleOf);
    this.#mermaid = new MermaidSources(styleOf);
    this.#texts = new TextReader(this.#list, filter);
    this.#filter = filter;
  }

  /** If `children` are given, they are read in place of the element's own. */
  read(source: Element, baseUrl: string, children?: readonly Node[]): MutableElement {
    const root = this.#tree.addNode(source, source.localName, readAttributes(source), true, undefined);
    root.baseUrl = baseUrl;
    this.#players = new Players(source);
    const style = this.#styleOf(source);
    const display = style.display ?? '';
    const invisible = isInvisible(style, undefined);
    const content = findShadowRoot(source, root.tag, this.#shadowRootOf) ?? source;
    const top = descend(undefined, root, content, root.tag, style, 'break', !this.#filter, display, invisible);
    // A page that hides all of itself is only waiting for a script or a font.
    if (invisible) reveal(top);
    if (children) top.assigned = children.values();
    let current: OpenElement | undefined = top;
    while (current) {
      const child: Node | null | undefined = current.assigned ? current.assigned.next().value : current.next;
      current = child ? this.#visit(child, current) : this.#leave(current);
    }
    return root;
  }

  #visit(child: Node, current: OpenElement): OpenElement {
    const type: unknown = child.nodeType;
    if (type === ELEMENT_NODE || typeof type !== 'number') {
      const element = safeElement(child as Element);
      current.next = element.nextSibling;
      return this.#enter(child as Element, element, current) ?? current;
    }
    current.next = child.nextSibling;
    if (type === TEXT_NODE || type === CDATA_NODE) this.#texts.read(child as Text, current);
    return current;
  }

  /** Reads an element. Returns its state if it has children to read. */
  #enter(source: Element, element: Element, current: OpenElement): OpenElement | undefined {
    const name = element.localName.toLowerCase();
    const tag = name === 'svg' && wrapsHtml(element) ? 'div' : name;
    if (tag === 'noscript') return void this.#addLoneImage(source, current);
    if (tag === 'meta' || tag === 'link') return void recordMicrodata(element, current.node);
    const isTex = tag === 'script' && isTexScript(element);
    if (UNRENDERED_TAGS.has(tag) && !isTex) return undefined;
    if (this.#filter?.isInClosedDetails(element, current)) return undefined;
    const covered = this.#filter?.covers(source);
    if (covered === false && !this.#filter?.needsPlaceholder(source, tag))
      return void this.#filter?.countSkippedItem(tag, current.node);
    const style: Style = isTex ? {} : this.#styleOf(source);
    const attributes = readAttributes(element);
    if (isClonedSlide(attributes) || this.#players?.isControls(element, current.node.source, style)) return undefined;
    const found = { source, element, tag, attributes, style, selected: covered ?? current.selected };
    const appearance = this.#appearanceOf(found, current);
    if (!appearance) return undefined;
    const formula = readFormula(element, tag, attributes);
    return isTex && !formula ? undefined : this.#add(found, appearance, formula, current);
  }

  /** Returns undefined for an element that a reader can neither see nor open. */
  #appearanceOf({ element, tag, attributes, style }: Found, current: OpenElement): Appearance | undefined {
    let display = tag === 'audio' && this.#players?.hasControls(element) ? 'block' : (style.display ?? '');
    const position = display === 'none' ? '' : (style.position ?? '');
    const isRedrawn = tag === 'input' && isTaskBox(attributes, current.node);
    const hidden = !isRedrawn && (display === 'none' || isHidden(style, display, position, attributes));
    const invisible = isRedrawn ? current.invisible : isInvisible(style, current);
    if (isRedrawn) display = 'inline';
    const mayOpen = hidden || (invisible && !current.invisible);
    const disclosure = mayOpen
      ? this.#disclosures.disclosureOf({ element, tag, attributes, style, parent: current.node })
      : undefined;
    if (disclosure) {
      if (this.#filter?.readsClosed === false && !disclosure.isPopup) return undefined;
      // A footnote stays in the line of its reference. Any other hidden element gets its tag's default display.
      display = this.#list.isOpen && disclosure.isPopup ? 'inline' : tag.includes('-') ? 'block' : '';
      if (disclosure.isPopup && disclosure.opener === current.node)
        disclosure.opener = this.#tree.wrapMarker(current.node);
    } else if (hidden) {
      if (display !== 'none') recordScreenReaderLabel(element, tag, current.node);
      return undefined;
    } else if (!current.inPre && /^$|^inline/.test(display) && isDecoy(element, tag, style, this.#styleOf)) {
      return undefined;
    }
    return { display, position, invisible, disclosure };
  }

  /** Adds the element as a box whose children are read next, or as a leaf. */
  #add(
    found: Found,
    appearance: Appearance,
    formula: Formula | undefined,
    current: OpenElement,
  ): OpenElement | undefined {
    const { element, tag, attributes, style } = found;
    const isLine = startsLine(tag, style, appearance.display) && formula?.display !== false;
    const edge = isLine ? edgeOf(element, tag, current) : 'none';
    this.#tree.addEdge(edge);
    const content = tag === 'iframe' || tag === 'frame' ? frameBody(element) : element;
    const player = formula ? undefined : readUnloadedPlayer(element, tag, attributes);
    const picture =
      formula || player ? undefined : readPicture(element, tag, attributes, style, this.#styleOf, this.#mermaid);
    const isMedia =
      Boolean(formula ?? player ?? picture) || (content ? content === element && MEDIA_TAGS.has(tag) : true);
    if (isBareToggle(element, tag, attributes, style)) attributes.toggleLabel = element.textContent?.trim();
    if (content && !isMedia && tag !== 'br' && !OPAQUE_TAGS.has(tag) && !attributes.toggleLabel)
      return this.#open(found, appearance, content, edge, current);
    if (found.selected && (!appearance.invisible || appearance.disclosure))
      this.#addLeaf(found, { formula, player, picture, isMedia }, edge, current);
    return undefined;
  }

  /** `content` holds the children. It is the element itself, or the body of its frame. */
  #open(found: Found, appearance: Appearance, content: Element, edge: Edge, current: OpenElement): OpenElement {
    const { source, element, tag, attributes, style, selected } = found;
    const { display, position, invisible, disclosure } = appearance;
    const fits = this.#tree.fits(tag, current.node);
    const node = fits ? this.#tree.addNode(source, tag, attributes, edge !== 'none', current.node) : current.node;
    if (content !== element) node.baseUrl = content.baseURI.startsWith('about:') ? node.baseUrl : content.baseURI;
    const shadowRoot = findShadowRoot(content, content === element ? tag : 'body', this.#shadowRootOf);
    const inner = descend(current, node, shadowRoot ?? content, tag, style, edge, selected, display, invisible);
    if (disclosure && invisible) reveal(inner);
    if (!fits) return inner;
    node.opener = disclosure?.opener?.index ?? -1;
    node.layer = disclosure ? undefined : layerOf(style, position);
    if (!this.#list.isOpen && !inner.inPre) node.bullet = this.#bullets.read(source, tag, attributes, style, display);
    return inner;
  }

  #addLeaf(found: Found, { formula, player, picture, isMedia }: Leaf, edge: Edge, current: OpenElement): void {
    const { source, element, tag, attributes, style } = found;
    const isPicture = picture !== undefined || (tag === 'img' && !formula && !player);
    const full = isPicture ? fullPictureOf(element, attributes, style, this.#styleOf) : undefined;
    if (full?.isShown) return void this.#tree.addEdge(edge);

    const node = this.#tree.addNode(source, tag, attributes, edge !== 'none', current.node);
    node.formula = formula;
    if (full) Object.assign(node, { tag: 'img', attributes: readAttributes(full.image) });
    else if (picture ?? player) Object.assign(node, { tag: picture ? 'img' : 'iframe', attributes: picture ?? player });
    if (isMedia) this.#list.addMedia(node, edge === 'break' ? node : current.container);
    if (full) readImage(full.image, node.attributes, {});
    else if (!picture && !player) readLeaf(node, element, style, current, this.#list);
    if (tag === 'img' && node.attributes === attributes && !formula)
      backLightLines(element, attributes, style, this.#styleOf);
    this.#tree.close(node);
    this.#tree.addEdge(edge);
  }

  #addLoneImage(noscript: Element, current: OpenElement): void {
    const isShown = !current.invisible && (this.#filter?.covers(noscript) ?? current.selected);
    const attributes = isShown ? readLoneNoscript(noscript) : undefined;
    if (!attributes) return;
    const node = this.#tree.addNode(noscript, 'img', attributes, false, current.node);
    this.#list.addMedia(node, current.container);
    this.#tree.close(node);
  }

  #leave(current: OpenElement): OpenElement | undefined {
    this.#tree.addEdge(current.edge);
    if (current.node !== current.parent?.node) this.#tree.close(current.node);
    return current.parent;
  }
}

/** Returns undefined for an iframe that is empty or of another origin, which then counts as an embed. */
function frameBody(frame: Element): Element | undefined {
  const document = (frame as HTMLIFrameElement).contentDocument;
  const body = document ? unclobbered(document).body : undefined;
  return body?.firstChild ? body : undefined;
}
