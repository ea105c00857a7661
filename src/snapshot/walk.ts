import { withoutControls } from '../shared/control-characters.ts';
import { safeElement, unclobbered } from '../shared/dom-clobbering.ts';
import { checkElementCount } from '../shared/error.ts';
import { BlockList } from './blocks.ts';
import { Bullets } from './bullet.ts';
import { wrapsHtml } from './deck.ts';
import { Disclosures, isClonedSlide } from './disclosure.ts';
import { fontAt } from './font.ts';
import { isTexScript, readFormula } from './formula.ts';
import { readAttributes } from './head.ts';
import { isIllegible } from './illegible.ts';
import { readImage, readLoneNoscript, readShownSize } from './image.ts';
import { areSetApart, isDecoy, type PlacedText } from './inline.ts';
import { closeNode, recordMicrodata, recordScreenReaderLabel, tagLength } from './nodes.ts';
import { descend, type Edge, edgeOf, type OpenElement, whiteSpaceAt } from './open-element.ts';
import { readPicture } from './picture.ts';
import { Players, readUnloadedPlayer } from './player.ts';
import type { RangeFilter } from './range.ts';
import { findShadowRoot, type ShadowRootReader } from './shadow-root.ts';
import { fullPictureOf } from './stand-in.ts';
import { isHidden, layerOf, type Style, type StyleReader, startsLine } from './style.ts';
import { MEDIA_TAGS, OPAQUE_TAGS, UNRENDERED_TAGS, WRAPPER_TAGS } from './tags.ts';
import { isTaskBox } from './task-box.ts';
import { isBareToggle } from './toggle.ts';
import type { MutableAttributes, MutableElement, MutableText } from './types.ts';

// Deeper elements are merged into an ancestor, so later stages may recurse. Wrappers are merged sooner.
const MAX_DEPTH = 400;
const MAX_WRAPPER_DEPTH = 350;
const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const CDATA_NODE = 4;
const COLLAPSIBLE = /[\t\n\f\r]| {2}/;

/** Reads the rendered tree in one pass, with no recursion, since scripts can nest without limit. */
export class Walk {
  readonly elements: MutableElement[] = [];
  readonly #list = new BlockList();
  readonly blocks = this.#list.blocks;
  readonly #disclosures: Disclosures;
  readonly #bullets: Bullets;
  readonly #styleOf: StyleReader;
  readonly #filter: RangeFilter | undefined;
  readonly #shadowRootOf: ShadowRootReader | undefined;
  #players: Players | undefined;
  #lastText: PlacedText | undefined;

  constructor(styleOf: StyleReader, filter: RangeFilter | undefined, shadowRootOf?: ShadowRootReader) {
    this.#shadowRootOf = shadowRootOf;
    this.#styleOf = styleOf;
    this.#disclosures = new Disclosures(this.elements, styleOf);
    this.#bullets = new Bullets(styleOf);
    this.#filter = filter;
  }

  read(source: Element, baseUrl: string): MutableElement {
    const root = this.#addNode(source, source.localName, readAttributes(source), true, undefined);
    root.baseUrl = baseUrl;
    this.#players = new Players(source);
    const style = this.#styleOf(source);
    const display = style.display ?? '';
    const invisible = isInvisible(style, undefined);
    const content = findShadowRoot(source, root.tag, this.#shadowRootOf) ?? source;
    const top = descend(undefined, root, content, root.tag, style, 'break', !this.#filter, display, invisible);
    // A page that hides all of itself is only waiting for a script or a font.
    if (invisible) reveal(top);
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
    if (type === TEXT_NODE || type === CDATA_NODE) this.#addText(child as Text, current);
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
    let display = tag === 'audio' && this.#players?.hasControls(element) ? 'block' : (style.display ?? '');
    const position = display === 'none' ? '' : (style.position ?? '');
    const isRedrawn = tag === 'input' && isTaskBox(element, attributes, current.node);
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
      if (disclosure.isPopup && disclosure.opener === current.node) disclosure.opener = this.#wrapMarker(current.node);
    } else if (hidden) {
      if (display !== 'none') recordScreenReaderLabel(element, tag, current.node);
      return undefined;
    } else if (!current.inPre && /^$|^inline/.test(display) && isDecoy(element, tag, style, this.#styleOf)) {
      return undefined;
    }

    const selected = covered ?? current.selected;
    const formula = readFormula(element, tag, attributes);
    if (isTex && !formula) return undefined;
    const edge = startsLine(tag, style, display) && formula?.display !== false ? edgeOf(element, tag, current) : 'none';
    const isBlock = edge !== 'none';
    this.#addEdge(edge);
    const content = tag === 'iframe' || tag === 'frame' ? frameBody(element) : element;
    const player = formula ? undefined : readUnloadedPlayer(element, tag, attributes);
    const picture = formula || player ? undefined : readPicture(element, tag, attributes, style, this.#styleOf);
    const isMedia =
      Boolean(formula ?? player ?? picture) || (content ? content === element && MEDIA_TAGS.has(tag) : true);
    if (isBareToggle(element, tag, attributes, style)) attributes.toggleLabel = element.textContent?.trim();
    if (content && !isMedia && tag !== 'br' && !OPAQUE_TAGS.has(tag) && !attributes.toggleLabel) {
      const fits = current.node.depth < (WRAPPER_TAGS.has(tag) ? MAX_WRAPPER_DEPTH : MAX_DEPTH - 1);
      const node = fits ? this.#addNode(source, tag, attributes, isBlock, current.node) : current.node;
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
    if (!selected || (invisible && !disclosure)) return undefined;

    const isPicture = picture !== undefined || (tag === 'img' && !formula && !player);
    const full = isPicture ? fullPictureOf(element, attributes, style, this.#styleOf) : undefined;
    if (full?.isShown) return void this.#addEdge(edge);

    const node = this.#addNode(source, tag, attributes, isBlock, current.node);
    node.formula = formula;
    if (full) Object.assign(node, { tag: 'img', attributes: readAttributes(full.image) });
    else if (picture ?? player) Object.assign(node, { tag: picture ? 'img' : 'iframe', attributes: picture ?? player });
    if (isMedia) this.#list.addMedia(node, edge === 'break' ? node : current.container);
    if (full) readImage(full.image, node.attributes, {});
    else if (!picture && !player) this.#readLeaf(node, element, style, current);
    closeNode(node, this.elements.length);
    this.#addEdge(edge);
    return undefined;
  }

  /** Gives a marker an element of its own, where it is bare text in the element that also holds its footnote. */
  #wrapMarker(parent: MutableElement): MutableElement {
    if (parent.index < this.elements.length - 1 || parent.depth >= MAX_DEPTH - 1) return parent;
    const texts = parent.children.splice(0);
    const marker = this.#addNode(parent.source, 'span', {}, false, parent);
    for (const text of texts) marker.children.push(Object.assign(text, { parent: marker }));
    closeNode(marker, this.elements.length);
    return marker;
  }

  #addLoneImage(noscript: Element, current: OpenElement): void {
    const isShown = !current.invisible && (this.#filter?.covers(noscript) ?? current.selected);
    const attributes = isShown ? readLoneNoscript(noscript) : undefined;
    if (!attributes) return;
    const node = this.#addNode(noscript, 'img', attributes, false, current.node);
    this.#list.addMedia(node, current.container);
    closeNode(node, this.elements.length);
  }

  #readLeaf(node: MutableElement, element: Element, style: Style, current: OpenElement): void {
    const { tag, attributes } = node;
    if (tag === 'br') {
      this.#list.addBreak(node, current.container, current.inPre);
    } else if (tag === 'img') {
      readImage(element, attributes, style);
    } else if (tag === 'video' || tag === 'audio') {
      attributes.src ??= element.querySelector('source[src]')?.getAttribute('src') ?? undefined;
    } else if (tag === 'iframe') {
      readShownSize(attributes, style);
    } else if (tag === 'input' && attributes.type?.toLowerCase() === 'checkbox') {
      const checked: boolean | undefined = (element as HTMLInputElement).checked;
      if (checked !== undefined) attributes.checked = checked ? '' : undefined;
      this.#list.addMedia(node, current.container);
    } else if (tag === 'svg' || tag === 'select') {
      node.totalLength += element.innerHTML.length;
    }
  }

  #leave(current: OpenElement): OpenElement | undefined {
    this.#addEdge(current.edge);
    if (current.node !== current.parent?.node) closeNode(current.node, this.elements.length);
    return current.parent;
  }

  #addEdge(edge: Edge): void {
    if (edge === 'gap') this.#list.addGap();
    else if (edge === 'break') this.#list.close();
  }

  #addText(source: Text, current: OpenElement): void {
    if (current.invisible || this.#filter?.isInClosedDetails(source, current)) return;
    const data = withoutControls(this.#filter ? this.#filter.textOf(source, current) : source.data);
    if (data === '') return;
    const isBlank = data.trim() === '';
    const isBetweenBlocks = isBlank && !current.inPre && !this.#list.isOpen;
    if (isBetweenBlocks && data.includes('\n')) return;
    if (!isBlank && isIllegible(current)) return;

    const whiteSpace = current.inPre ? 'keep' : whiteSpaceAt(current);
    let text = whiteSpace === 'collapse' && COLLAPSIBLE.test(data) ? data.replace(/[ \t\n\f\r]+/g, ' ') : data;
    // Space between blocks is otherwise kept, since it may be the indent of a line of code.
    if (isBetweenBlocks && whiteSpace === 'collapse' && text === ' ') return;
    const placed = { text, within: current };
    if (this.#lastText && this.#list.endsInText && !current.inPre && areSetApart(this.#lastText, placed))
      text = ` ${text}`;
    this.#lastText = placed;
    const node: MutableText = {
      tag: '#text',
      text,
      whiteSpace,
      font: fontAt(current),
      parent: current.node,
      block: -1,
      source,
    };
    current.node.children.push(node);
    if (!isBetweenBlocks) this.#list.addText(node, current.container, isBlank);
  }

  /** Makes the node for an element whose children are yet to be read, and adds it to its parent. */
  #addNode(
    source: Element,
    tag: string,
    attributes: MutableAttributes,
    isBlock: boolean,
    parent: MutableElement | undefined,
  ): MutableElement {
    checkElementCount(this.elements.length);
    const node: MutableElement = {
      tag,
      attributes,
      parent,
      children: [],
      index: this.elements.length,
      end: 0,
      depth: parent ? parent.depth + 1 : 0,
      isBlock,
      block: -1,
      firstBlock: this.#list.nextIndex,
      endBlock: 0,
      textLength: 0,
      totalLength: tagLength(tag, attributes),
      baseUrl: parent ? parent.baseUrl : '',
      formula: undefined,
      bullet: undefined,
      opener: -1,
      layer: undefined,
      microdata: undefined,
      spokenLabel: undefined,
      source,
    };
    parent?.children.push(node);
    this.elements.push(node);
    return node;
  }
}

function isInvisible({ visibility }: Style, parent: OpenElement | undefined): boolean {
  if (parent?.isRevealed) return false;
  return visibility ? visibility === 'hidden' || visibility === 'collapse' : Boolean(parent?.invisible);
}

function reveal(current: OpenElement): void {
  current.invisible = false;
  current.isRevealed = true;
}

/** Returns undefined for an iframe that is empty or of another origin, which then counts as an embed. */
function frameBody(frame: Element): Element | undefined {
  const document = (frame as HTMLIFrameElement).contentDocument;
  const body = document ? unclobbered(document).body : undefined;
  return body?.firstChild ? body : undefined;
}
