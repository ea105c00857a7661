import { html } from 'parse5';
import { elementFrom, type LightElement } from './dom.ts';
import { QueryableRoot } from './queryable.ts';
import { Cascade } from './styles/cascade.ts';
import { selectByXPath } from './xpath/evaluate.ts';
import { DocumentOrder } from './xpath/order.ts';

export class LightDocument extends QueryableRoot {
  readonly defaultView: Cascade;
  #order: DocumentOrder | undefined;

  /** Problems with the document's styles are added to `warnings`. */
  constructor(warnings: Set<string>) {
    super();
    this.defaultView = new Cascade(warnings);
  }

  get documentElement(): LightElement {
    return elementFrom(this.firstChild) as LightElement;
  }

  get body(): LightElement | null {
    let child = this.documentElement.firstElementChild;
    while (child && child.name !== 'body' && child.name !== 'frameset') child = child.nextElementSibling;
    return child;
  }

  get title(): string {
    const title = this.elements.find(({ name, namespace }) => name === 'title' && namespace === html.NS.HTML);
    return title?.textContent.replace(/[ \t\n\f\r]+/g, ' ').trim() ?? '';
  }

  evaluate(expression: string, node: LightElement): Pick<XPathResult, 'snapshotLength' | 'snapshotItem'> {
    this.#order ??= new DocumentOrder(this);
    const nodes = selectByXPath(expression, node, this.#order) as unknown as Node[];
    return { snapshotLength: nodes.length, snapshotItem: (index) => nodes[index] ?? null };
  }
}
