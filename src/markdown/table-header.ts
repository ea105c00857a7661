import { unbold } from './flatten.ts';
import { CleanNode, isGap, Mark } from './tree.ts';

const RIGHT = '---:';
export const ALIGNMENTS = new Map<string | undefined, string>([
  ['center', ':---:'],
  ['right', RIGHT],
]);
const LONGEST_LABEL = 40;

/** GFM needs a header row. Where the page marks none and the first row does not look like one, an empty one is added. */
export function settleHeader(table: CleanNode, isMarked: boolean): void {
  const [first, second] = table.childNodes;
  if (!first) return;
  if (!isMarked && !(isBold(first) && !isBold(second)) && !labelsFigures(table)) {
    const header = new CleanNode('TR');
    for (const _ of first.childNodes) header.append(new CleanNode('TD'));
    header.parentNode = table;
    table.childNodes.unshift(header);
  }
  const [header, body] = table.childNodes;
  for (const [column, cell] of header?.childNodes.entries() ?? []) {
    unbold(cell);
    // Headers are often centred over columns that are not.
    cell.detail = body?.childNodes[column]?.detail || (cell.detail === RIGHT ? RIGHT : '');
  }
}

function isBold(row: CleanNode | undefined): boolean {
  return Boolean(
    row?.childNodes.every((cell) => (cell.runs ?? []).every((run) => isGap(run) || run.marks & Mark.strong)),
  );
}

function textIn(cell: CleanNode | undefined): string {
  return cell?.runs?.map((run) => run.text).join('') ?? '';
}

/** A row of short labels over a column of figures. Two columns are more likely names and their values. */
function labelsFigures({ childNodes: [first, ...rest] }: CleanNode): boolean {
  const isFigure = (cell: CleanNode | undefined): boolean => /^[^\w\u4e00-\u9fff]{0,2}\d/.test(textIn(cell));
  const labels = first?.childNodes ?? [];
  if (labels.length < 3 || rest.length < 2) return false;
  if (labels.some((cell) => isFigure(cell) || textIn(cell).length > LONGEST_LABEL)) return false;
  return labels.some((label, column) => {
    const filled = rest.map(({ childNodes }) => childNodes[column]).filter(textIn);
    return textIn(label) !== '' && filled.length > 1 && filled.every(isFigure);
  });
}
