import { type StyleReader, whiteSpaceOf } from './style.ts';

/** No line of code starts further back than this many nodes. */
const MOST_NODES = 500;

/** The indent of the line in which a range starts, as far as it lies before the range. */
export function indentBefore({ startContainer, startOffset }: Range, styleOf: StyleReader): string {
  const isText = startContainer.nodeType === startContainer.TEXT_NODE;
  const parent = isText ? startContainer.parentElement : (startContainer as Element);
  if (parent?.nodeType !== startContainer.ELEMENT_NODE) return '';
  const pieces = isText ? [(startContainer as Text).data.slice(0, startOffset)] : [];
  const startsLine = (node: Node): boolean =>
    node.nodeName === 'BR' ||
    (node.nodeType === node.ELEMENT_NODE && !/^(?:inline|contents)/.test(styleOf(node as Element).display || 'inline'));
  let node: Node | null = isText ? startContainer : (startContainer.childNodes[startOffset] ?? null);
  for (let steps = 0; node && steps < MOST_NODES && !pieces[0]?.includes('\n'); steps++) {
    const before: Node | null = node.previousSibling;
    node = before ?? node.parentNode;
    if (!node || startsLine(node)) break;
    if (before && before.nodeType !== before.COMMENT_NODE) pieces.unshift(before.textContent ?? '');
  }
  // A number alone at the start of the line is its number.
  const line = pieces.map((piece, place) => (place < pieces.length - 1 && /^\d+$/.test(piece) ? '' : piece)).join('');
  const [indent = ''] = /^[ \t\xa0]*/.exec(line.slice(line.lastIndexOf('\n') + 1)) ?? [];
  return whiteSpaceOf(styleOf(parent)) === 'keep' ? indent : indent.replace(/[ \t]/g, '');
}
