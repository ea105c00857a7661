import { VERSE_LINE_NAME, VERSE_NAME } from '../lexicon/structures.ts';
import { type ElementNode, isText, type Snapshot } from '../snapshot/types.ts';
import { findLooseItems } from './loose-list.ts';

const LONGEST_LINE = 120;
const LEAST_UNNAMED_LINES = 4;

/** `reverse` and `universe` are no verse. */
export function isNamedVerse({ attributes }: ElementNode): boolean {
  return VERSE_NAME.test(attributes.class ?? '');
}

/** The stanzas of a box that gives each line of verse an element of its own. An empty element ends a stanza. */
export function stanzasOf(box: ElementNode, snapshot: Snapshot): ElementNode[][] | undefined {
  const { blocks } = snapshot;
  if (box.endBlock - box.firstBlock < 2 || box.textLength > LONGEST_LINE * box.children.length) return undefined;
  const stanzas: ElementNode[][] = [[]];
  for (const line of box.children) {
    if (isText(line) ? line.text.trim() : !/^(?:div|p|span|br)$/.test(line.tag)) return undefined;
    if (isText(line)) continue;
    const count = line.endBlock - line.firstBlock;
    if (count === 0) stanzas.push([]);
    else if (count > 1 || !line.isBlock || line.textLength > LONGEST_LINE || !blocks[line.firstBlock]?.text)
      return undefined;
    else if (line.children.slice(0, -2).some(({ tag }) => tag === 'br')) return undefined;
    else stanzas.at(-1)?.push(line);
  }
  const lines = stanzas.flat();
  const isNamed =
    isNamedVerse(box) || (box.parent !== undefined && isNamedVerse(box.parent) && box.parent.textLength < 5000);
  const isVerse =
    isNamed ||
    (lines.length >= LEAST_UNNAMED_LINES && lines.every((line) => isLine(line) && !findLooseItems(snapshot).has(line)));
  return isVerse && lines.every(({ tag }) => tag === lines[0]?.tag)
    ? stanzas.filter((stanza) => stanza.length > 0)
    : undefined;
}

/** A hanging indent is how a line too long for the page is set. */
function isLine({ tag, attributes, children }: ElementNode): boolean {
  if (/text-indent: ?-/.test(attributes.style ?? '') || VERSE_LINE_NAME.test(attributes.class ?? '')) return true;
  return tag === 'div' && children.at(-1)?.tag === 'br';
}
