// HTML is written as a tree, which the reading view draws and the files serialise. A page's text is only ever a string
// in it, so it cannot become markup.

export type Attributes = Record<string, string | undefined>;

export interface HtmlElement {
  tag: string;
  attributes: Attributes;
  children: Html[];
}

export type Html = HtmlElement | string;

const VOID_TAGS = new Set(['br', 'hr', 'img', 'input', 'link', 'meta']);
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** The signs of markup, and the characters that XML forbids even when they are escaped. */
const UNSAFE = /[&<>"\p{Cs}\ufffe\uffff]|(?![\t\n\r])\p{Cc}/gu;

export function element(tag: string, attributes: Attributes = {}, children: Html[] = []): HtmlElement {
  return { tag, attributes, children };
}

/** Writes markup that HTML and XML parsers read alike. */
export function serialize(nodes: readonly Html[]): string {
  let markup = '';
  for (const node of nodes) {
    if (typeof node === 'string') {
      markup += escaped(node);
      continue;
    }
    markup += `<${node.tag}`;
    for (const [name, value] of Object.entries(node.attributes))
      if (value !== undefined) markup += ` ${name}="${escaped(value)}"`;
    // A package document's `meta` has content.
    const isVoid = VOID_TAGS.has(node.tag) && node.children.length === 0;
    markup += isVoid ? '/>' : `>${serialize(node.children)}</${node.tag}>`;
  }
  return markup;
}

/** Returns the elements among the nodes and inside them, each before its children. */
export function elementsIn(nodes: readonly Html[], found: HtmlElement[] = []): HtmlElement[] {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    found.push(node);
    elementsIn(node.children, found);
  }
  return found;
}

/** Puts a text on one line, as it will be written. A title that is empty then needs a stand-in. */
export function oneLine(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(UNSAFE, (character) => (ENTITIES[character] ? character : ''))
    .trim();
}

function escaped(text: string): string {
  return text.replace(UNSAFE, (character) => ENTITIES[character] ?? '');
}
