import { SaxesParser } from 'saxes';
import temml from 'temml';
import { texAsText } from './tex-as-text.ts';
import { element, type Html, type HtmlElement } from './tree.ts';

/** Writes TeX as MathML, with the TeX as its annotation. TeX that cannot be converted is shown as it is. */
export function writeFormula(tex: string, isDisplay: boolean): Html {
  try {
    return parsed(temml.renderToString(tex, { displayMode: isDisplay, xml: true, annotate: true, throwOnError: true }));
  } catch {
    return texAsText(tex);
  }
}

function parsed(mathml: string): Html {
  const open = [element('')];
  const parser = new SaxesParser();
  const add = (node: Html): number => (open.at(-1) as HtmlElement).children.push(node);
  parser.on('opentag', ({ name, attributes }) => {
    const opened = element(name, { ...attributes });
    add(opened);
    open.push(opened);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', add);
  parser.write(mathml).close();
  return open[0]?.children[0] as Html;
}
