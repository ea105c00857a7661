import type { html, Token } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import { ClipError, checkElementCount } from '../shared/error.ts';
import { LightDocument } from './document.ts';
import { LightElement, LightRoot } from './dom.ts';

/** For most tags the HTML parser takes time in proportion to the depth, so unlimited nesting could stall it. */
const MAX_NESTING = 10_000;

type Adapter = typeof adapter;

/** A document, with the adapter through which a parser builds it. */
export interface Tree {
  document: LightDocument;
  adapter: Adapter;
  /** Every element that was created, including those in templates. */
  elements: LightElement[];
}

export function createTree(warnings: Set<string>): Tree {
  const document = new LightDocument(warnings);
  const elements: LightElement[] = [];
  const own: Adapter = {
    ...adapter,
    createDocument: () => document,
    createDocumentFragment: () => new LightRoot([]),
    setDocumentType: () => undefined,
    createElement(name: string, namespace: html.NS, attributes: Token.Attribute[]): LightElement {
      const element = new LightElement(name, Object.create(null));
      checkElementCount(elements.push(element));
      element.namespace = namespace;
      own.adoptAttributes(element, attributes);
      return element;
    },
    adoptAttributes({ attribs }: LightElement, attributes: Token.Attribute[]): void {
      for (const { prefix, name, value } of attributes) attribs[prefix ? `${prefix}:${name}` : name] ??= value;
    },
  };
  return { document, adapter: own, elements };
}

/** The returned adapter counts the depth, so it serves only one run of a parser. */
export function withNestingLimit(unlimited: Adapter): Adapter & Required<Pick<Adapter, 'onItemPush' | 'onItemPop'>> {
  let depth = 0;
  return {
    ...unlimited,
    onItemPush(): void {
      if (++depth > MAX_NESTING) throw new ClipError('too-large', 'The page nests elements more than 10,000 deep.');
    },
    onItemPop(): void {
      depth--;
    },
  };
}
