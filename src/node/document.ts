import { isTag } from 'domhandler';
import { html } from 'parse5';
import xpath from 'xpath';
import { type LightElement, LightRoot } from './dom.ts';
import { Cascade } from './styles/cascade.ts';

export class LightDocument extends LightRoot {
  readonly defaultView: Cascade;

  /** Problems with the document's styles are added to `warnings`. */
  constructor(warnings: Set<string>) {
    super([]);
    this.defaultView = new Cascade(warnings);
  }

  get documentElement(): LightElement {
    return this.children.find(isTag) as LightElement;
  }

  get body(): LightElement | undefined {
    const children = this.documentElement.children.filter(isTag) as LightElement[];
    return children.find(({ name }) => name === 'body' || name === 'frameset');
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
