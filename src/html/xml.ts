import { SaxesParser } from 'saxes';
import { element, type Html, type HtmlElement } from './tree.ts';

/** What reads the tree recurses. */
const MAX_DEPTH = 300;

/** Returns the root element, and throws unless the markup is well-formed. Prefixes stay part of the names. */
export function parseXml(markup: string, entities: Record<string, string> = {}): HtmlElement {
  const top = element('');
  const open = [top];
  const parser = new SaxesParser();
  const add = (node: Html): void => void open.at(-1)?.children.push(node);
  Object.assign(parser.ENTITIES, entities);
  parser.on('opentag', ({ name, attributes }) => {
    const opened = element(name, { ...attributes });
    add(opened);
    if (open.push(opened) > MAX_DEPTH) parser.fail('The elements are nested too deep.');
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', add);
  parser.on('cdata', add);
  parser.write(markup).close();
  return top.children.find((node) => typeof node !== 'string') as HtmlElement;
}
