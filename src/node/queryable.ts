// These classes add the DOM methods that need the selector engine or the serializer, which both read the plain nodes.
import { serialize, serializeOuter } from 'parse5';
import { ADAPTER, type Adapter } from './adapter.ts';
import { cached } from './cached.ts';
import { elementsUnder, LightElement, LightRoot } from './dom.ts';
import { checkSelector } from './selectors.ts';
import { Matching, type Test } from './styles/matching.ts';

const SERIALIZER_OPTIONS = { treeAdapter: ADAPTER as Adapter };

export class QueryableRoot extends LightRoot {
  readonly #tests = new Map<string, Test>();

  /** Compiles each selector once, since the engine asks the same of many elements. */
  testFor(selector: string): Test {
    return cached(this.#tests, selector, () => new Matching(this).compileQuery(selector));
  }

  querySelectorAll(selector: string): LightElement[] {
    checkSelector(selector);
    return this.elements.filter(this.testFor(selector));
  }

  querySelector(selector: string): LightElement | null {
    return this.elements.find(this.testFor(selector)) ?? null;
  }
}

export class QueryableElement extends LightElement {
  get innerHTML(): string {
    return serialize(this, SERIALIZER_OPTIONS);
  }

  get outerHTML(): string {
    return serializeOuter(this, SERIALIZER_OPTIONS);
  }

  querySelectorAll(selector: string, limit?: number): LightElement[] {
    return elementsUnder(this, (this.getRootNode() as QueryableRoot).testFor(selector), limit);
  }

  querySelector(selector: string): LightElement | null {
    return this.querySelectorAll(selector, 1)[0] ?? null;
  }
}
