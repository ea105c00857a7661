import { isTag, isText } from 'domhandler';
import { html, parse, type Token } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import xpath from 'xpath';
import { ClipError } from '../snapshot/error.ts';
import { checkSize } from '../snapshot/walk.ts';
import { Cascade } from './cascade.ts';
import { LightElement, LightRoot } from './dom.ts';

/** The standard's parser takes time in proportion to the depth for most tags. */
const MAX_NESTING = 10_000;
const MAX_FRAME_DEPTH = 5;

/** Parses as a browser does, with declarative shadow roots and `srcdoc` frames in place. */
export function parseDocument(source: string): Document {
  return parseFrame(source, 0) as unknown as Document;
}

class LightDocument extends LightRoot {
  readonly URL = '';
  readonly defaultView = new Cascade();

  get documentElement(): LightElement {
    return this.children.find(isTag) as LightElement;
  }

  get body(): LightElement | undefined {
    const children = this.documentElement.children.filter(isTag) as LightElement[];
    return children.find(({ name }) => name === 'body' || name === 'frameset');
  }

  get title(): string {
    const title = this.elements.find(({ name, namespace }) => name === 'title' && namespace === html.NS.HTML);
    return title?.textContent.replace(/[ \t\n\f\r]+/g, ' ').trim() ?? '';
  }

  evaluate(expression: string, node: Node): Pick<XPathResult, 'snapshotLength' | 'snapshotItem'> {
    const nodes = xpath.parse(expression).select({ node, isHtml: true });
    return { snapshotLength: nodes.length, snapshotItem: (index) => nodes[index] ?? null };
  }
}

function parseFrame(source: string, frameDepth: number): LightDocument {
  const embedding: LightElement[] = [];
  let count = 0;
  let depth = 0;
  const treeAdapter: typeof adapter = {
    ...adapter,
    createDocument: () => new LightDocument([]),
    createDocumentFragment: () => new LightRoot([]),
    setDocumentType: () => undefined,
    createElement(name: string, namespace: html.NS, attributes: Token.Attribute[]): LightElement {
      checkSize(++count);
      const element = new LightElement(name, Object.create(null));
      element.namespace = namespace;
      treeAdapter.adoptAttributes(element, attributes);
      if (name === 'template' || name === 'iframe') embedding.push(element);
      return element;
    },
    adoptAttributes({ attribs }: LightElement, attributes: Token.Attribute[]): void {
      for (const { prefix, name, value } of attributes) attribs[prefix ? `${prefix}:${name}` : name] ??= value;
    },
    onItemPush(): void {
      if (++depth > MAX_NESTING) throw new ClipError('too-large', 'The page nests elements more than 10,000 deep.');
    },
    onItemPop(): void {
      depth--;
    },
  };
  const document = parse(source, { treeAdapter }) as LightDocument;
  for (const element of embedding) {
    const { srcdoc, shadowrootmode } = element.attribs;
    if (element.name === 'template' && shadowrootmode?.toLowerCase() === 'open') attachShadow(element);
    if (element.name === 'iframe' && srcdoc && frameDepth < MAX_FRAME_DEPTH) {
      element.contentDocument = parseFrame(srcdoc, frameDepth + 1);
    }
  }
  return document;
}

function attachShadow(template: LightElement): void {
  const host = template.parentElement;
  const content = template.firstChild;
  if (!host || host.shadowRoot || !(content instanceof LightRoot)) return;
  adapter.detachNode(content);
  adapter.detachNode(template);
  host.shadowRoot = content;

  // Reversed, so that the first slot of each name wins.
  const slots = new Map(
    content
      .getElementsByTagName('slot')
      .toReversed()
      .map((slot) => [slot.attribs.name ?? '', slot]),
  );
  for (const child of host.children) {
    const slot = isTag(child) ? slots.get(child.attribs.slot ?? '') : isText(child) && slots.get('');
    if (!slot) continue;
    slot.assigned ??= [];
    slot.assigned.push(child);
  }
}
