// css-select backtracks, so `a ~ b ~ c` takes cubic time in the number of siblings. Here it tests only single elements.
// Tests of an element's relatives cache their results, so each rule takes time linear in the page's size.
import { isTraversal, type PseudoSelector, parse, type Selector, SelectorType } from 'css-what';
import nthCheck from 'nth-check';
import { cached } from '../cached.ts';
import { ELEMENT_NODE, type LightElement, type LightRoot } from '../dom.ts';
import { compileParts } from '../selectors.ts';
import { isRelative, keyOf, NESTING, type SelectorList, unlessInvalid } from './selector-list.ts';

export type Test = (element: LightElement) => boolean;

/** A combinator, read from right to left. */
interface Relation {
  step: 'parentElement' | 'previousElementSibling';
  repeats: boolean;
}

/** A compound selector, and how it is related to the one before it. */
interface Compound {
  relation: Relation | undefined;
  test: Test;
}

const RELATIONS: Partial<Record<SelectorType, Relation>> = {
  [SelectorType.Child]: { step: 'parentElement', repeats: false },
  [SelectorType.Descendant]: { step: 'parentElement', repeats: true },
  [SelectorType.Adjacent]: { step: 'previousElementSibling', repeats: false },
  [SelectorType.Sibling]: { step: 'previousElementSibling', repeats: true },
};
/** css-select would list all the siblings for each of these tests. */
const ENDS = new Map<string, Test>([
  ['first-child', (element) => !element.previousElementSibling],
  ['last-child', (element) => !element.nextElementSibling],
  ['only-child', (element) => !element.previousElementSibling && !element.nextElementSibling],
  ['first-of-type', (element) => isEndOfType(element, 'previousElementSibling')],
  ['last-of-type', (element) => isEndOfType(element, 'nextElementSibling')],
  [
    'only-of-type',
    (element) => isEndOfType(element, 'previousElementSibling') && isEndOfType(element, 'nextElementSibling'),
  ],
]);
const ANY_OF = /^(?:is|where|matches)$/;
const NTH = /^nth-(last-)?(child|of-type)$/;

export class Matching {
  /** The number of element tests so far, which `RuleIndex` limits. */
  steps = 0;
  readonly #root: LightRoot;
  readonly #outerTests = new Map<SelectorList, Test>();

  constructor(root: LightRoot) {
    this.#root = root;
  }

  /** `selector` must belong to `list`. A selector that a browser would not understand matches nothing. */
  compile(selector: Selector[], list: SelectorList): Test {
    return unlessInvalid(() => this.#complex(selector, list)) ?? (() => false);
  }

  /** Compiles the argument of `querySelector`. Throws if it is not valid. */
  compileQuery(selectors: string): Test {
    return this.#anyOf(parse(selectors), undefined);
  }

  #complex(selector: Selector[], list: SelectorList | undefined): Test {
    const [first, ...rest] = this.#compounds(selector, list) as [Compound, ...Compound[]];
    return rest.reduce((before: Test, { relation, test }): Test => {
      const related = this.#related(relation as Relation, before);
      return (element) => test(element) && related(element);
    }, first.test);
  }

  #anyOf(selectors: Selector[][], list: SelectorList | undefined): Test {
    return some(selectors.map((selector) => this.#complex(selector, list)));
  }

  #compounds(selector: Selector[], list: SelectorList | undefined): Compound[] {
    const groups: { relation?: Relation; parts: Selector[] }[] = [{ parts: [] }];
    for (const part of selector) {
      const relation = RELATIONS[part.type];
      if (relation) groups.push({ relation, parts: [] });
      else if (isTraversal(part)) throw new SyntaxError('The combinator is unknown.');
      else groups.at(-1)?.parts.push(part);
    }
    return groups.map(({ relation, parts }) => ({ relation, test: this.#compound(parts, list) }));
  }

  #compound(parts: Selector[], list: SelectorList | undefined): Test {
    // Most compounds have only a tag and classes, and most elements fail on those, so they are tested without a call.
    let tag: string | undefined;
    const classes: string[] = [];
    const plain: Selector[] = [];
    const tests: Test[] = [];
    for (const part of parts) {
      const key = keyOf(part);
      const own = part.type === SelectorType.Pseudo ? this.#pseudo(part, list) : undefined;
      if (own) tests.push(own);
      else if (key?.kind === 'class') classes.push(key.name);
      else if (key?.kind === 'tag' && tag === undefined) tag = key.name;
      else plain.push(part);
    }
    if (plain.length > 0) tests.unshift(compileParts(plain));
    return (element) => {
      this.steps++;
      if (tag !== undefined && element.name !== tag) return false;
      for (const name of classes) if (!element.classes.includes(name)) return false;
      for (const test of tests) if (!test(element)) return false;
      return true;
    };
  }

  /** Returns undefined for a pseudo-class that css-select can handle. */
  #pseudo({ name, data }: PseudoSelector, list: SelectorList | undefined): Test | undefined {
    if (name === NESTING && list?.outer) return this.#outer(list.outer);
    const end = data === null ? ENDS.get(name) : undefined;
    if (end) return end;
    if (!Array.isArray(data)) return NTH.test(name) ? this.#nth(name, data ?? '', list) : undefined;
    if (name === 'has') return some(data.map((selector) => this.#has(selector, list)));
    if (name !== 'not') return ANY_OF.test(name) ? this.#anyOf(data, list) : undefined;
    const excluded = this.#anyOf(data, list);
    return (element) => !excluded(element);
  }

  #outer(list: SelectorList): Test {
    return cached(this.#outerTests, list, () => {
      const matches = this.#anyOf(list.selectors, list);
      const answers = new Map<LightElement, boolean>();
      return (element) => cached(answers, element, matches);
    });
  }

  #related({ step, repeats }: Relation, test: Test): Test {
    if (!repeats) return ({ [step]: next }) => next !== null && test(next);
    // The cache says whether an element, or any element further along, passes the test.
    const answers = new Map<LightElement, boolean>();
    return (element) => {
      const passed: LightElement[] = [];
      let answer: boolean | undefined;
      for (let at = element[step]; at && answer === undefined; at = at[step]) {
        answer = answers.get(at) ?? (test(at) || undefined);
        passed.push(at);
      }
      for (const at of passed) answers.set(at, answer ?? false);
      return answer ?? false;
    };
  }

  /** Finds every subject of `:has()` at once, by working back from the elements that the selector's end matches. */
  #has(selector: Selector[], list: SelectorList | undefined): Test {
    const whole: Selector[] = isRelative(selector) ? selector : [{ type: SelectorType.Descendant }, ...selector];
    const compounds = this.#compounds(whole, list).slice(1);
    let subjects: Set<LightElement> | undefined;
    return (element) => {
      subjects ??= compounds.reduceRight(
        (found, { relation, test }) => this.#reachedFrom(Array.from(found).filter(test), relation as Relation),
        new Set(this.#root.elements),
      );
      return subjects.has(element);
    };
  }

  #reachedFrom(elements: LightElement[], { step, repeats }: Relation): Set<LightElement> {
    const reached = new Set<LightElement>();
    for (const element of elements)
      for (let at = element[step]; at && !reached.has(at); at = repeats ? at[step] : null) reached.add(at);
    this.steps += reached.size;
    return reached;
  }

  #nth(name: string, argument: string, list: SelectorList | undefined): Test {
    const [, fromEnd, kind] = NTH.exec(name) ?? [];
    const [, formula = argument, among] = /^(.*?)\sof\s(.*)$/s.exec(argument) ?? [];
    const fits = nthCheck(formula);
    const counts = this.#anyOf(among ? parse(among) : [[]], list);
    const answers = new Map<LightElement, boolean>();
    return (element) => {
      if (answers.has(element)) return answers.get(element) as boolean;
      const siblings = element.parentNode?.childNodes.filter((node) => node.nodeType === ELEMENT_NODE) ?? [];
      const seen = new Map<string, number>();
      for (const sibling of fromEnd ? siblings.reverse() : siblings) {
        const group = kind === 'child' ? '' : sibling.name;
        const place = seen.get(group) ?? 0;
        const isCounted = counts(sibling);
        if (isCounted) seen.set(group, place + 1);
        answers.set(sibling, isCounted && fits(place));
      }
      return answers.get(element) ?? false;
    };
  }
}

function some(tests: Test[]): Test {
  return (element) => {
    for (const test of tests) if (test(element)) return true;
    return false;
  };
}

function isEndOfType(element: LightElement, step: 'previousElementSibling' | 'nextElementSibling'): boolean {
  let at = element[step];
  while (at && at.name !== element.name) at = at[step];
  return !at;
}
