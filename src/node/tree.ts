import { html } from 'parse5';
import { ClipError, checkElementCount } from '../shared/error.ts';
import { ADAPTER, type Adapter } from './adapter.ts';
import { cached } from './cached.ts';
import { LightDocument } from './document.ts';
import type { LightElement } from './dom.ts';
import { QueryableElement, QueryableRoot } from './queryable.ts';

/** For most tags the HTML parser takes time in proportion to the depth, so unlimited nesting could stall it. */
const MAX_NESTING = 10_000;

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
  const classLists = new Map<string, string[]>();
  let mode = html.DOCUMENT_MODE.NO_QUIRKS;
  const adapter: Adapter = {
    ...ADAPTER,
    createDocument: () => document,
    createDocumentFragment: () => new QueryableRoot(),
    getDocumentMode: () => mode,
    setDocumentMode(_, declared): void {
      mode = declared;
    },
    createElement(name, namespace, attributes): LightElement {
      const element = new QueryableElement(name, namespace);
      checkElementCount(elements.push(element));
      adapter.adoptAttributes(element, attributes);
      return element;
    },
    adoptAttributes(element, attributes): void {
      const { attribs } = element;
      for (const { prefix, name, value } of attributes) attribs[prefix ? `${prefix}:${name}` : name] ??= value;
      if (attribs.class) element.classes = cached(classLists, attribs.class, (names) => names.split(/\s+/));
    },
  };
  return { document, adapter, elements };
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
