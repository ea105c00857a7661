import { type Selector, SelectorType } from 'css-what';
import type { LightElement, LightRoot } from '../dom.ts';
import type { Declaration } from './declarations.ts';
import { Matching, type Test } from './matching.ts';
import { MAX_SPECIFICITY } from './selector-list.ts';
import type { StyleRule } from './stylesheet.ts';

const BEFORE = '::before';
const UNLAYERED = MAX_SPECIFICITY + 1;
/** The limit on element tests stops a stylesheet that would take too long. Real pages take far fewer. */
const MAX_STEPS = { base: 2_000_000, perElement: 500 };

interface IndexedRule {
  rule: StyleRule;
  selector: Selector[];
  /** The selector is compiled at first use, since most of a site's rules are for elements that the page lacks. */
  matches?: Test;
  weight: number;
  order: number;
}

/** Finds the rules for an element. Throws a `RangeError` if they are too many to match, or nest too deep. */
export class RuleIndex {
  readonly #rules = new Map<string, IndexedRule[]>();
  readonly #matching: Matching;
  readonly #maxSteps: number;

  constructor(rules: StyleRule[], root: LightRoot) {
    this.#matching = new Matching(root);
    this.#maxSteps = MAX_STEPS.base + MAX_STEPS.perElement * root.elements.length;
    for (const [order, rule] of rules.entries()) {
      const { selectors: list, layered } = rule;
      for (const whole of list.selectors) {
        const weight = list.specificityOf(whole) + (layered ? 0 : UNLAYERED);
        const last = whole.at(-1);
        const isBefore = last?.type === SelectorType.PseudoElement && last.name === 'before';
        const selector = isBefore ? whole.slice(0, -1) : whole;
        const key = (isBefore ? BEFORE : '') + list.subjectKeyOf(selector);
        if (!this.#rules.has(key)) this.#rules.set(key, []);
        this.#rules.get(key)?.push({ rule, selector, weight, order });
      }
    }
  }

  /** Returns the declarations from the weakest to the strongest. `keys` comes from `keysOf(element)`. */
  declarationsFor(element: LightElement, keys: string[], pseudo: string): Declaration[] {
    const matching: IndexedRule[] = [];
    for (const key of keys) {
      for (const indexed of this.#rules.get(pseudo + key) ?? []) {
        indexed.matches ??= this.#matching.compile(indexed.selector, indexed.rule.selectors);
        if (indexed.matches(element)) matching.push(indexed);
        if (++this.#matching.steps > this.#maxSteps) throw new RangeError('The styles take too many steps.');
      }
    }
    return matching.sort((a, b) => a.weight - b.weight || a.order - b.order).flatMap(({ rule }) => rule.declarations);
  }
}
