import { type Selector, SelectorType } from 'css-what';
import { cached } from '../cached.ts';
import type { LightElement, LightRoot } from '../dom.ts';
import { Matching, type Test } from './matching.ts';
import type { PageNames } from './page-names.ts';
import { type Key, MAX_SPECIFICITY } from './selector-list.ts';
import type { StyleRule } from './stylesheet.ts';

/** The browser's rules give way to those in a cascade layer, and those to the rest, whatever their specificity. */
const WEIGHTS = { browser: 0, layered: MAX_SPECIFICITY + 1, unlayered: 2 * (MAX_SPECIFICITY + 1) };
/** The limit on element tests stops a stylesheet that would take too long. Real pages take far fewer. */
const MAX_STEPS = { base: 2_000_000, perElement: 500 };

export interface IndexedRule {
  rule: StyleRule;
  selector: Selector[];
  /** The selector is compiled at first use, since many rules are for parts of the page that are never read. */
  matches: Test | undefined;
  weight: number;
  /** The rule's place among all rules. */
  order: number;
}

/** Rules by the key of their subject. Those with no key are in `any`. */
type Table = Record<Key['kind'], Map<string, IndexedRule[]>> & { any: IndexedRule[] };

/** Finds the rules for an element. Throws a `RangeError` if they are too many to match, or nest too deep. */
export class RuleIndex {
  readonly #tables = new Map<string, Table>();
  readonly #matching: Matching;
  readonly #maxSteps: number;

  constructor(browserRules: StyleRule[], pageRules: StyleRule[], root: LightRoot, names: PageNames) {
    this.#matching = new Matching(root);
    this.#maxSteps = MAX_STEPS.base + MAX_STEPS.perElement * root.elements.length;
    for (const [order, rule] of [...browserRules, ...pageRules].entries()) {
      const origin = order < browserRules.length ? 'browser' : rule.layered ? 'layered' : 'unlayered';
      for (const selector of rule.selectors.selectors)
        if (names.mayMatch(selector)) this.#add(rule, selector, WEIGHTS[origin], order);
    }
  }

  /** Returns the matching rules from the weakest to the strongest. */
  rulesFor(element: LightElement, pseudo: string): IndexedRule[] {
    const found: IndexedRule[] = [];
    const table = this.#tables.get(pseudo);
    if (!table) return found;
    const { name, classes, attribs } = element;
    this.#match(table.any, element, found);
    this.#match(table.tag.get(name), element, found);
    if (attribs.id) this.#match(table.id.get(attribs.id), element, found);
    for (const className of classes) this.#match(table.class.get(className), element, found);
    for (const attribute in attribs) this.#match(table.attribute.get(attribute), element, found);
    return found.length > 1 ? found.sort((a, b) => a.weight - b.weight || a.order - b.order) : found;
  }

  #add(rule: StyleRule, whole: Selector[], originWeight: number, order: number): void {
    const last = whole.at(-1);
    const isBefore = last?.type === SelectorType.PseudoElement && last.name === 'before';
    const selector = isBefore ? whole.slice(0, -1) : whole;
    const table = cached(this.#tables, isBefore ? '::before' : '', emptyTable);
    const key = rule.selectors.subjectKeyOf(selector);
    const rules = key ? cached(table[key.kind], key.name, () => []) : table.any;
    rules.push({
      rule,
      selector,
      matches: undefined,
      weight: originWeight + rule.selectors.specificityOf(whole),
      order,
    });
  }

  #match(rules: IndexedRule[] | undefined, element: LightElement, found: IndexedRule[]): void {
    if (!rules) return;
    for (const indexed of rules) {
      indexed.matches ??= this.#matching.compile(indexed.selector, indexed.rule.selectors);
      if (indexed.matches(element)) found.push(indexed);
      if (++this.#matching.steps > this.#maxSteps) throw new RangeError('The styles take too many steps.');
    }
  }
}

function emptyTable(): Table {
  return { id: new Map(), class: new Map(), attribute: new Map(), tag: new Map(), any: [] };
}
