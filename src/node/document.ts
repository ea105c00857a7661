import { html } from 'parse5';
import xpath from 'xpath';
import { elementFrom, type LightElement } from './dom.ts';
import { QueryableRoot } from './queryable.ts';
import { Cascade } from './styles/cascade.ts';

export class LightDocument extends QueryableRoot {
  readonly defaultView: Cascade;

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

  evaluate(expression: string, node: Node): Pick<XPathResult, 'snapshotLength' | 'snapshotItem'> {
    const nodes = xpath.parse(expression).select({ node, isHtml: true });
    return { snapshotLength: nodes.length, snapshotItem: (index) => nodes[index] ?? null };
  }
}
