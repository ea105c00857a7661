import { decodeHTMLStrict } from 'entities/decode';
import { html } from 'parse5';
import { SaxesParser, type SaxesTagNS } from 'saxes';
import { ClipError } from '../shared/error.ts';
import type { LightElement, LightParent } from './dom.ts';
import { createTree, type Tree, withNestingLimit } from './tree.ts';

const OPENING_LENGTH = 4096;
const DECLARATION = /^\s*<\?xml\s+version/;
const NAMESPACE = /<(?:\w+:)?html\s[^>]*["']http:\/\/www\.w3\.org\/1999\/xhtml["']/;
/** HTML would misread a CDATA section, an entity declaration, a prefixed tag, or a self-closed tag that is not void. */
const XML_ONLY =
  /<!\[CDATA\[|<!ENTITY|<\w+:|<(?!(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)\b)\w[^<>]*\/>/;
const OWN_ENTITY = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"<]{0,1000})"|'([^'<]{0,1000})')/g;

/**
 * Returns undefined for a page that should be parsed as HTML. Most pages that call themselves XHTML are served as HTML,
 * so only a well-formed page that HTML would misread is parsed as XML.
 */
export function parseXhtml(source: string, warnings: Set<string>): Tree | undefined {
  const opening = source.slice(0, OPENING_LENGTH);
  const isDeclared = DECLARATION.test(opening);
  if (!(isDeclared || NAMESPACE.test(opening)) || !XML_ONLY.test(source)) return undefined;
  try {
    return parseXml(source.trimStart(), warnings);
  } catch (error) {
    if (error instanceof ClipError) throw error;
    const reason = (error as Error).message.replace(/^(\d+):\d+/, 'line $1').replace(/\.$/, '');
    if (isDeclared) warnings.add(`The page is not well-formed XML (${reason}). Read as HTML, it may lack some text.`);
    return undefined;
  }
}

function parseXml(source: string, warnings: Set<string>): Tree {
  const tree = createTree(warnings);
  const { document } = tree;
  const adapter = withNestingLimit(tree.adapter);
  const open: LightParent[] = [];
  const addText = (text: string): void => adapter.insertText(open.at(-1) ?? document, text);
  const parser = new SaxesParser({ xmlns: true });
  parser.ENTITIES = new Proxy(
    {},
    { get: (own: Record<string, string>, name: string) => own[name] ?? htmlEntity(name) },
  );
  parser.on('doctype', (doctype) => {
    for (const [, name = '', double, single] of doctype.matchAll(OWN_ENTITY))
      parser.ENTITIES[name] = decodeHTMLStrict(double ?? single ?? '');
  });
  parser.on('opentag', (tag) => {
    const element = createElement(tree, tag);
    adapter.appendChild(open.at(-1) ?? document, element);
    adapter.onItemPush(element);
    const content = element.name === 'template' ? adapter.createDocumentFragment() : undefined;
    if (content) adapter.setTemplateContent(element, content);
    open.push(content ?? element);
  });
  parser.on('closetag', () => adapter.onItemPop(open.pop() as LightElement, document));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('comment', (text) => adapter.appendChild(open.at(-1) ?? document, adapter.createCommentNode(text)));
  parser.write(source).close();
  return tree;
}

function createElement({ adapter }: Tree, { local, uri, attributes }: SaxesTagNS): LightElement {
  const namespace = (uri || html.NS.HTML) as html.NS;
  const spelled = (name: string): string => (namespace === html.NS.SVG ? name : name.toLowerCase());
  const list = Object.values(attributes).map(({ name, value }) => ({ name: spelled(name), value }));
  const language = attributes['xml:lang'];
  if (language) list.push({ name: 'lang', value: language.value });
  return adapter.createElement(spelled(local), namespace, list);
}

/** Browsers accept HTML's named entities in XHTML too. */
function htmlEntity(name: string): string | undefined {
  const written = `&${name};`;
  const text = decodeHTMLStrict(written);
  return text === written ? undefined : text;
}
