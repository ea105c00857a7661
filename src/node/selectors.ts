import { compile, type Options } from 'css-select';
import parseStrictly from 'css-tree/parser';
import { isTraversal, parse, type Selector, SelectorType } from 'css-what';
import type { AnyNode, Element } from 'domhandler';

export type Matcher = (element: Element) => boolean;

const STATES_OF_USE = ['focus', 'focus-within', 'focus-visible', 'target', 'popover-open'];
const OPTIONS: Options<AnyNode, Element> = {
  relativeSelector: false,
  pseudos: Object.fromEntries(STATES_OF_USE.map((state) => [state, (_: Element): boolean => false])),
};

/** Throws on the slips that a browser refuses and the matcher lets pass, such as `p..a` and `div >`. */
export function checkSelector(selector: string): void {
  parseStrictly(selector, { context: 'selectorList' });
  const list = parse(selector);
  const isUnfinished = (parts: Selector[]): boolean => parts.slice(-1).every(isTraversal);
  if (list.length === 0 || list.some(isUnfinished)) throw new SyntaxError('The selector is unfinished.');
}

export function compileSelector(selector: string | Selector[][], scope?: AnyNode): Matcher {
  return compile(selector, OPTIONS, scope);
}

/** CSS specificity as one number. */
export function specificityOf(selector: Selector[]): number {
  let total = 0;
  for (const part of selector) {
    if (part.type === SelectorType.Tag) total += 1;
    else if (part.type === SelectorType.Attribute) total += keyOf(part)?.startsWith('#') ? 1e4 : 1e2;
    else if (part.type !== SelectorType.Pseudo || part.name === 'where') continue;
    else total += Array.isArray(part.data) ? Math.max(...part.data.map(specificityOf)) : 1e2;
  }
  return total;
}

/** An `#id`, `.class`, `[attribute` or tag that whatever the selector matches must have, or else `*`. */
export function subjectKeyOf(selector: Selector[]): string {
  const keys = selector.slice(selector.findLastIndex(isTraversal) + 1).flatMap((part) => keyOf(part) ?? []);
  return keys.find((key) => /^[#.]/.test(key)) ?? keys[0] ?? '*';
}

/** The keys under which rules for the element may be filed. */
export function keysOf({ name, attribs }: Element): string[] {
  const keys = ['*', name];
  for (const attribute in attribs) keys.push(`[${attribute}`);
  if (attribs.id) keys.push(`#${attribs.id}`);
  for (const className of attribs.class?.split(/\s+/) ?? []) keys.push(`.${className}`);
  return keys;
}

function keyOf(part: Selector): string | undefined {
  if (part.type === SelectorType.Tag) return part.name.toLowerCase();
  if (part.type !== SelectorType.Attribute) return undefined;
  // The parser marks the short forms, `#id` and `.class`, in this way.
  if (part.ignoreCase !== 'quirks') return `[${part.name.toLowerCase()}`;
  return (part.name === 'id' ? '#' : '.') + part.value;
}
