// The parser of `src/node` is not used here, since its package has no licence file for the extension to pass on.
import { parseXml as parse, XmlElement, type XmlNode, XmlText } from '@rgrove/parse-xml';
import { element, type Html, type HtmlElement } from './tree.ts';

/** What reads the tree recurses. */
const MAX_DEPTH = 300;

/** Returns the root element, and throws unless the markup is well-formed. Prefixes stay part of the names. */
export function parseXml(markup: string, entities: Record<string, string> = {}): HtmlElement {
  const known = new Map(Object.entries(entities));
  const { root } = parse(markup, { resolveUndefinedEntity: (reference) => known.get(reference.slice(1, -1)) });
  return toHtml(root, 0)[0] as HtmlElement;
}

function toHtml(node: XmlNode | null, depth: number): Html[] {
  if (node instanceof XmlText) return [node.text];
  if (!(node instanceof XmlElement)) return [];
  if (depth > MAX_DEPTH) throw new Error('The elements are nested too deep.');
  const children = node.children.flatMap((child) => toHtml(child, depth + 1));
  return [element(node.name, { ...node.attributes }, children)];
}
