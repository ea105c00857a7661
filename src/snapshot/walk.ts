import { withoutControls } from '../shared/control-characters.ts';
import { safeElement, unshadow } from '../shared/dom-clobbering.ts';
import { checkSize } from '../shared/error.ts';
import { BlockList } from './blocks.ts';
import { Bullets } from './bullet.ts';
import { isDecoy } from './decoy.ts';
import { Disclosures, isClonedSlide, isNoteMark } from './disclosure.ts';
import { fontAt } from './font.ts';
import { isTexScript, readFormula } from './formula.ts';
import { readAttributes } from './head.ts';
import { readImage, readLoneNoscript } from './image.ts';
import { type Edge, edgeOf, type Level, whiteSpaceAt } from './level.ts';
import { closeNode, openNode } from './nodes.ts';
import { readPicture } from './picture.ts';
import type { RangeFilter } from './range.ts';
import { isHidden, layerOf, layoutOf, type Style, type StyleReader, startsLine } from './style.ts';
import { HEADING_TAGS, MEDIA_TAGS, OPAQUE_TAGS, PREFORMATTED_TAGS, UNSHOWN_TAGS, WRAPPER_TAGS } from './tags.ts';
import type { UnfinishedAttributes, UnfinishedBlock, UnfinishedElement, UnfinishedText } from './unfinished.ts';
import { noteMicrodata, noteSpokenLabel } from './unseen.ts';

const MAX_DEPTH = 400;
const MAX_WRAPPER_DEPTH = 350;
const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const CDATA_NODE = 4;
const COLLAPSIBLE = /[\t\n\f\r]| {2}/;

/** Reads the rendered tree in one pass, with no recursion, since scripts can nest without limit. */
export class Walk {
  readonly elements: UnfinishedElement[] = [];
  readonly #list = new BlockList();
  readonly #disclosures = new Disclosures(this.elements);
  readonly #bullets: Bullets;
  readonly #styleOf: StyleReader;
  readonly #filter: RangeFilter | undefined;

  constructor(styleOf: StyleReader, filter: RangeFilter | undefined) {
    this.#styleOf = styleOf;
    this.#bullets = new Bullets(styleOf);
    this.#filter = filter;
  }

  get blocks(): UnfinishedBlock[] {
    return this.#list.blocks;
  }

  read(source: Element, baseUrl: string): UnfinishedElement {
    const root = this.#addNode(source, source.localName, readAttributes(source), true, undefined);
    root.baseUrl = baseUrl;
    const style = this.#styleOf(source);
    let level: Level | undefined = this.#descend(
      undefined,
      root,
      source,
      root.tag,
      style,
      'break',
      !this.#filter,
      style.display ?? '',
      isInvisible(style, undefined),
    );
    // A page that hides all of itself is only waiting for a script or a font.
    if (level.invisible) open(level);
    while (level) {
      const child: Node | null | undefined = level.assigned ? level.assigned.next().value : level.next;
      level = child ? this.#visit(child, level) : this.#leave(level);
    }
    return root;
  }

  #visit(child: Node, level: Level): Level {
    const type: unknown = child.nodeType;
    if (type === ELEMENT_NODE || typeof type !== 'number') {
      const element = safeElement(child as Element);
      level.next = element.nextSibling;
      return this.#enter(child as Element, element, level) ?? level;
    }
    level.next = child.nextSibling;
    if (type === TEXT_NODE || type === CDATA_NODE) this.#addText(child as Text, level);
    return level;
  }

  /** Returns a level where the element has children to read. */
  #enter(source: Element, element: Element, level: Level): Level | undefined {
    const tag = element.localName.toLowerCase();
    if (tag === 'noscript') return void this.#addLoneImage(source, level);
    if (tag === 'meta' || tag === 'link') return void noteMicrodata(element, level.node);
    const isTex = tag === 'script' && isTexScript(element);
    if (UNSHOWN_TAGS.has(tag) && !isTex) return undefined;
    if (this.#filter?.isFoldedAway(element, level)) return undefined;
    const covered = this.#filter?.covers(source);
    if (covered === false && !this.#filter?.needsPlaceOf(source, tag))
      return void this.#filter?.skipped(tag, level.node);
    const style: Style = isTex ? {} : this.#styleOf(source);
    const attributes = readAttributes(element);
    if (isClonedSlide(attributes)) return undefined;
    let display = style.display ?? '';
    const position = display === 'none' ? '' : (style.position ?? '');
    const isGone = display === 'none' || isHidden(style, display, position, attributes);
    const invisible = isInvisible(style, level);
    const mayOpen = isGone || (invisible && !level.invisible);
    const opener = mayOpen
      ? this.#disclosures.openerOf({ element, tag, attributes, style, parent: level.node })
      : undefined;
    if (isGone && !opener) {
      if (display !== 'none') noteSpokenLabel(element, tag, level.node);
      return undefined;
    }
    if (opener && this.#filter?.readsClosed === false && !isNoteMark(opener)) return undefined;
    // A note stays in the line of its mark. Otherwise a hidden element's display is that of its tag.
    if (opener) display = this.#list.isOpen && isNoteMark(opener) ? 'inline' : tag.includes('-') ? 'block' : '';

    const selected = covered ?? level.selected;
    const formula = readFormula(element, tag, attributes);
    if (isTex && !formula) return undefined;
    const edge = startsLine(tag, style, display) && formula?.display !== false ? edgeOf(element, tag, level) : 'none';
    const isBlock = edge !== 'none';
    this.#addEdge(edge);
    const content = tag === 'iframe' || tag === 'frame' ? frameBody(element) : element;
    const picture = formula ? undefined : readPicture(element, tag, attributes, style, this.#styleOf);
    const isMedia =
      formula !== undefined || picture !== undefined || (content ? content === element && MEDIA_TAGS.has(tag) : true);
    if (content && !isMedia && tag !== 'br' && !OPAQUE_TAGS.has(tag)) {
      const fits = level.node.depth < (WRAPPER_TAGS.has(tag) ? MAX_WRAPPER_DEPTH : MAX_DEPTH - 1);
      const node = fits ? this.#addNode(source, tag, attributes, isBlock, level.node) : level.node;
      if (content !== element) node.baseUrl = content.baseURI.startsWith('about:') ? node.baseUrl : content.baseURI;
      const inner = this.#descend(level, node, content, tag, style, edge, selected, display, invisible);
      if (opener && invisible) open(inner);
      if (!fits) return inner;
      node.opener = opener?.index ?? -1;
      node.layer = opener ? undefined : layerOf(style, position);
      if (!this.#list.isOpen && !inner.inPre) node.bullet = this.#bullets.read(source, tag, attributes, style, display);
      return inner;
    }
    if (!selected || (invisible && !opener)) return undefined;

    const node = this.#addNode(source, tag, attributes, isBlock, level.node);
    node.formula = formula;
    if (picture) Object.assign(node, { tag: 'img', attributes: picture });
    if (isMedia) this.#list.addMedia(node, edge === 'break' ? node : level.container);
    if (!picture) this.#readLeaf(node, element, style, level);
    closeNode(node, this.elements.length);
    this.#addEdge(edge);
    return undefined;
  }

  #addLoneImage(noscript: Element, level: Level): void {
    const isShown = !level.invisible && (this.#filter?.covers(noscript) ?? level.selected);
    const attributes = isShown ? readLoneNoscript(noscript) : undefined;
    if (!attributes) return;
    const node = this.#addNode(noscript, 'img', attributes, false, level.node);
    this.#list.addMedia(node, level.container);
    closeNode(node, this.elements.length);
  }

  #readLeaf(node: UnfinishedElement, element: Element, style: Style, level: Level): void {
    const { tag, attributes } = node;
    if (tag === 'br') {
      this.#list.addBreak(node, level.container, level.inPre);
    } else if (tag === 'img') {
      readImage(element, attributes, style);
    } else if (tag === 'video' || tag === 'audio') {
      attributes.src ??= element.querySelector('source[src]')?.getAttribute('src') ?? undefined;
    } else if (tag === 'input' && attributes.type?.toLowerCase() === 'checkbox') {
      const checked: boolean | undefined = (element as HTMLInputElement).checked;
      if (checked !== undefined) attributes.checked = checked ? '' : undefined;
      this.#list.addMedia(node, level.container);
    } else if (tag === 'svg' || tag === 'select') {
      node.totalLength += element.innerHTML.length;
    }
  }

  #descend(
    parent: Level | undefined,
    node: UnfinishedElement,
    element: Element,
    tag: string,
    style: Style,
    edge: Edge,
    selected: boolean,
    display: string,
    invisible: boolean,
  ): Level {
    const assigned = tag === 'slot' ? (element as HTMLSlotElement).assignedNodes?.() : undefined;
    return {
      parent,
      node,
      container: parent && edge !== 'break' ? parent.container : node,
      edge,
      layout: layoutOf(style, display),
      next: (element.shadowRoot ?? element).firstChild,
      assigned: assigned?.length ? assigned.values() : undefined,
      style,
      whiteSpace: undefined,
      font: undefined,
      invisible,
      isOpened: Boolean(parent?.isOpened),
      inPre: PREFORMATTED_TAGS.has(tag) || node.attributes.class === 'mermaid' || Boolean(parent?.inPre),
      inHeading: HEADING_TAGS.has(tag) || Boolean(parent?.inHeading && edge !== 'break'),
      selected,
    };
  }

  #leave(level: Level): Level | undefined {
    this.#addEdge(level.edge);
    if (level.node !== level.parent?.node) closeNode(level.node, this.elements.length);
    return level.parent;
  }

  #addEdge(edge: Edge): void {
    if (edge === 'gap') this.#list.addGap();
    else if (edge === 'break') this.#list.close();
  }

  #addText(source: Text, level: Level): void {
    if (level.invisible || this.#filter?.isFoldedAway(source, level)) return;
    const data = withoutControls(this.#filter ? this.#filter.textOf(source, level) : source.data);
    if (data === '') return;
    const isBlank = data.trim() === '';
    const isLoose = isBlank && !level.inPre && !this.#list.isOpen;
    if (isLoose && data.includes('\n')) return;
    if (!isBlank && isDecoy(level)) return;

    const whiteSpace = level.inPre ? 'keep' : whiteSpaceAt(level);
    const text = whiteSpace === 'collapse' && COLLAPSIBLE.test(data) ? data.replace(/[ \t\n\f\r]+/g, ' ') : data;
    // Loose space may be the indent of a line of code.
    if (isLoose && whiteSpace === 'collapse' && text === ' ') return;
    const node: UnfinishedText = {
      tag: '#text',
      text,
      whiteSpace,
      font: fontAt(level),
      parent: level.node,
      block: -1,
      source,
    };
    level.node.children.push(node);
    if (!isLoose) this.#list.addText(node, level.container, isBlank);
  }

  #addNode(
    source: Element,
    tag: string,
    attributes: UnfinishedAttributes,
    isBlock: boolean,
    parent: UnfinishedElement | undefined,
  ): UnfinishedElement {
    checkSize(this.elements.length);
    const node = openNode(source, tag, attributes, isBlock, parent, this.elements.length, this.#list.nextIndex);
    this.elements.push(node);
    return node;
  }
}

function isInvisible({ visibility }: Style, parent: Level | undefined): boolean {
  if (parent?.isOpened) return false;
  return visibility ? visibility === 'hidden' || visibility === 'collapse' : Boolean(parent?.invisible);
}

function open(level: Level): void {
  level.invisible = false;
  level.isOpened = true;
}

/** Undefined for a frame of another origin or with nothing in it, which counts as an embed. */
function frameBody(frame: Element): Element | undefined {
  const document = (frame as HTMLIFrameElement).contentDocument;
  const body = document ? unshadow(document).body : undefined;
  return body?.firstChild ? body : undefined;
}
