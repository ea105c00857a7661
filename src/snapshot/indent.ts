import { type StyleReader, whiteSpaceOf } from './style.ts';

/** The search for the start of a line gives up after this many nodes. */
const MAX_NODES = 500;

/** Returns the part of a line's indent that lies before a range which starts in that line. */
export function indentBefore({ startContainer, startOffset }: Range, styleOf: StyleReader): string {
  const isText = startContainer.nodeType === startContainer.TEXT_NODE;
  const parent = isText ? startContainer.parentElement : (startContainer as Element);
  if (parent?.nodeType !== startContainer.ELEMENT_NODE) return '';
  const pieces = isText ? [(startContainer as Text).data.slice(0, startOffset)] : [];
  const startsLine = (node: Node): boolean =>
    node.nodeName === 'BR' ||
    (node.nodeType === node.ELEMENT_NODE && !/^(?:inline|contents)/.test(styleOf(node as Element).display || 'inline'));
  let node: Node | null = isText ? startContainer : (startContainer.childNodes[startOffset] ?? null);
  for (let steps = 0; node && steps < MAX_NODES && !pieces[0]?.includes('\n'); steps++) {
    const before: Node | null = node.previousSibling;
    node = before ?? node.parentNode;
    if (!node || startsLine(node)) break;
    if (before && before.nodeType !== before.COMMENT_NODE) pieces.unshift(before.textContent ?? '');
  }
  // A node that holds only digits is a line number.
  const line = pieces.map((piece, index) => (index < pieces.length - 1 && /^\d+$/.test(piece) ? '' : piece)).join('');
  const [indent = ''] = /^[ \t\xa0]*/.exec(line.slice(line.lastIndexOf('\n') + 1)) ?? [];
  return whiteSpaceOf(styleOf(parent)) === 'keep' ? indent : indent.replace(/[ \t]/g, '');
}
