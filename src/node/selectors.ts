import { compile, type Options } from 'css-select';
import parseStrictly from 'css-tree/parser';
import { isTraversal, parse, type Selector } from 'css-what';
import { ELEMENT_NODE, type LightChild, type LightElement, type LightParent, TEXT_NODE } from './dom.ts';
import { isRelative } from './styles/selector-list.ts';

const INTERACTION_STATES = ['focus', 'focus-within', 'focus-visible', 'target', 'popover-open'];
const OPTIONS: Options<LightParent | LightChild, LightElement> = {
  adapter: {
    isTag: (node) => node.nodeType === ELEMENT_NODE,
    getName: (element) => element.name,
    getAttributeValue: (element, name) => element.attribs[name],
    hasAttrib: (element, name) => element.attribs[name] !== undefined,
    getParent: (element) => element.parentNode,
    getChildren: (node) => ('childNodes' in node ? node.childNodes : []),
    getSiblings: (node) => node.parentNode?.childNodes ?? [node],
    getText: (node) =>
      node.nodeType === ELEMENT_NODE ? node.textContent : node.nodeType === TEXT_NODE ? node.data : '',
    removeSubsets: (nodes) => nodes,
  },
  relativeSelector: false,
  pseudos: Object.fromEntries(INTERACTION_STATES.map((state) => [state, (_: LightElement): boolean => false])),
};

/** Throws on the mistakes that a browser refuses but css-select accepts, such as `p..a`, `> p` and `div >`. */
export function checkSelector(selector: string): void {
  parseStrictly(selector, { context: 'selectorList' });
  const list = parse(selector);
  const isUnfinished = (parts: Selector[]): boolean => isRelative(parts) || parts.slice(-1).every(isTraversal);
  if (list.length === 0 || list.some(isUnfinished)) throw new SyntaxError('The selector is unfinished.');
}

/** Compiles the parts of one compound selector. */
export function compileParts(parts: Selector[]): (element: LightElement) => boolean {
  return compile([parts], OPTIONS);
}
