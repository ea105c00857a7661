// An editor such as Monaco or Ace draws its lines, their numbers and their decorations in separate layers. Each row of
// a layer has its own offset, and rows stay in the order in which they were drawn.
import { textOf } from '../../snapshot/text.ts';
import { contains } from '../../snapshot/tree.ts';
import { type ElementNode, isElement, isText, type Snapshot } from '../../snapshot/types.ts';
import { signOf } from './signs.ts';
import type { Line } from './types.ts';

const OFFSET = /(?:^|[\s;])(?:top: ?|transform: ?translateY\()(-?[\d.]+)/;

/** The offset that an element's inline style gives it. */
export function topOf({ attributes: { style } }: ElementNode): number | undefined {
  const offset = style && OFFSET.exec(style)?.[1];
  return offset ? Number(offset) : undefined;
}

/** The lines of an editor from top to bottom. The result is undefined if they are not placed by their offsets. */
export function positionedLinesOf(editor: ElementNode, { elements }: Snapshot): Line[] | undefined {
  const candidates = editor.attributes.role === 'code' ? elements.slice(editor.index, editor.end) : [editor];
  const layers = candidates.filter(isLayer);
  const hasWords = (layer: ElementNode): number => Number(/[^\d\s]/.test(textOf(layer)));
  const text = layers
    .filter((layer) => layer.textLength > 0)
    .filter((layer, at, all) => !contains(layer, all[at + 1]))
    .sort((a, b) => hasWords(a) - hasWords(b) || (hasWords(a) && a.textLength - b.textLength))
    .at(-1);
  if (!text) return undefined;

  const lines = new Map(
    rowsOf(text).map((element): [number, Line] => [topOf(element) ?? 0, { element, kind: 'code' }]),
  );
  if (lines.size < rowsOf(text).length) return undefined;
  for (const layer of layers) {
    // A layer with fewer rows holds something else, such as the removed lines that a diff shows between the others.
    const rows = layer === text ? [] : rowsOf(layer);
    if (rows.length !== lines.size) continue;
    for (const row of rows) {
      const line = lines.get(topOf(row) ?? 0);
      if (line) line.sign ??= elements.slice(row.index, row.end).map(signOf).find(Boolean);
    }
    markWrapped(rows, lines);
  }
  for (const line of lines.values()) line.sign ??= signOf(line.element);
  return [...lines.values()];
}

function isLayer({ children }: ElementNode): boolean {
  return (
    children.some(isElement) &&
    children.every((child) => (isText(child) ? !child.text.trim() : child.isBlock && topOf(child) !== undefined))
  );
}

function rowsOf({ children }: ElementNode): ElementNode[] {
  const rows = children.flatMap((row) => (isText(row) ? [] : [{ row, top: topOf(row) ?? 0 }]));
  return rows.sort((a, b) => a.top - b.top).map(({ row }) => row);
}

/** A row with no number continues the line above, if the numbers around it leave no line out. */
function markWrapped(gutter: ElementNode[], lines: Map<number, Line>): void {
  let last = 0;
  let unnumbered: ElementNode[] = [];
  const mark = (): void => {
    for (const row of unnumbered) {
      const line = lines.get(topOf(row) ?? 0);
      if (line) line.kind = 'wrapped';
    }
  };
  let isCounting = false;
  for (const row of gutter) {
    const number = Number(textOf(row));
    if (!number) {
      unnumbered.push(row);
      continue;
    }
    isCounting = number === last + 1;
    if (isCounting) mark();
    [last, unnumbered] = [number, []];
  }
  if (isCounting) mark();
}
