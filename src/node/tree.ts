import type { html, Token } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import { ClipError, checkSize } from '../shared/error.ts';
import { LightDocument } from './document.ts';
import { LightElement, LightRoot } from './dom.ts';

/** The standard's parser takes time in proportion to the depth for most tags. */
const MAX_NESTING = 10_000;

type Adapter = typeof adapter;

/** What a parser builds a page with. */
export interface Tree {
  document: LightDocument;
  adapter: Adapter;
  /** All that were made, those in templates too. */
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
      checkSize(elements.push(element));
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

/** For one run of a parser. */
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
