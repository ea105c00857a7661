import { VERSE_LINE_NAME, VERSE_NAME } from '../lexicon/structures.ts';
import { type ElementNode, isText, type Snapshot } from '../snapshot/types.ts';
import { findLooseItems } from './loose-list.ts';

const MAX_LINE_LENGTH = 120;
const MIN_UNNAMED_LINES = 4;

export function isNamedVerse({ attributes }: ElementNode): boolean {
  return VERSE_NAME.test(attributes.class ?? '');
}

/** Finds the stanzas in an element whose children are lines of verse. An empty child ends a stanza. */
export function stanzasOf(element: ElementNode, snapshot: Snapshot): ElementNode[][] | undefined {
  const { blocks } = snapshot;
  if (element.endBlock - element.firstBlock < 2 || element.textLength > MAX_LINE_LENGTH * element.children.length)
    return undefined;
  const stanzas: ElementNode[][] = [[]];
  for (const line of element.children) {
    if (isText(line) ? line.text.trim() : !/^(?:div|p|span|br)$/.test(line.tag)) return undefined;
    if (isText(line)) continue;
    const count = line.endBlock - line.firstBlock;
    if (count === 0) stanzas.push([]);
    else if (count > 1 || !line.isBlock || line.textLength > MAX_LINE_LENGTH || !blocks[line.firstBlock]?.text)
      return undefined;
    else if (line.children.slice(0, -2).some(({ tag }) => tag === 'br')) return undefined;
    else stanzas.at(-1)?.push(line);
  }
  const lines = stanzas.flat();
  const { parent } = element;
  const isNamed = isNamedVerse(element) || (parent !== undefined && isNamedVerse(parent) && parent.textLength < 5000);
  const areLines =
    lines.length >= (isParagraph(element) ? 2 : MIN_UNNAMED_LINES) &&
    lines.every((line) => isLine(line) && !findLooseItems(snapshot).has(line));
  if (!(isNamed || areLines) || lines.some(({ tag }) => tag !== lines[0]?.tag)) return undefined;
  return stanzas.filter((stanza) => stanza.length > 0);
}

function isParagraph({ tag, children }: ElementNode): boolean {
  return (tag === 'p' || tag === 'blockquote') && children.some((child) => child.tag === 'span');
}

/** A line of verse shows itself by a hanging indent, a class, a closing `br`, or by being a `span` on its own line. */
function isLine({ tag, attributes, children }: ElementNode): boolean {
  if (tag === 'span') return true;
  if (/text-indent: ?-/.test(attributes.style ?? '') || VERSE_LINE_NAME.test(attributes.class ?? '')) return true;
  return tag === 'div' && children.at(-1)?.tag === 'br';
}
