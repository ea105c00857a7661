import { compile, type Options } from 'css-select';
import parseStrictly from 'css-tree/parser';
import { isTraversal, parse, type Selector } from 'css-what';
import type { AnyNode, Element } from 'domhandler';

const INTERACTION_STATES = ['focus', 'focus-within', 'focus-visible', 'target', 'popover-open'];
const OPTIONS: Options<AnyNode, Element> = {
  relativeSelector: false,
  pseudos: Object.fromEntries(INTERACTION_STATES.map((state) => [state, (_: Element): boolean => false])),
};

/** Throws on the mistakes that a browser refuses but css-select accepts, such as `p..a` and `div >`. */
export function checkSelector(selector: string): void {
  parseStrictly(selector, { context: 'selectorList' });
  const list = parse(selector);
  const isUnfinished = (parts: Selector[]): boolean => parts.slice(-1).every(isTraversal);
  if (list.length === 0 || list.some(isUnfinished)) throw new SyntaxError('The selector is unfinished.');
}

export function compileSelector(selector: string | Selector[][], scope?: AnyNode): (element: Element) => boolean {
  return compile(selector, OPTIONS, scope);
}
