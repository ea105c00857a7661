import { EQUATION_NAME, EQUATION_NUMBER } from '../lexicon/formulas.ts';
import type { ElementNode, Snapshot } from '../snapshot/types.ts';

/** One line of displayed mathematics, with its parts from left to right and its number if it has one. */
export interface Equation {
  parts: ElementNode[];
  number: string;
  blocks: number[];
}

/** A box with an equation's number has no more text than this. */
const MAX_NUMBER_LENGTH = 16;

/** The equations in a table or a box that holds nothing else, and is there to centre, align or number them. */
export function equationsIn(table: ElementNode, { blocks }: Snapshot): Equation[] | undefined {
  if (table.tag !== 'table' && !isNumberedBox(table, blocks)) return undefined;
  const rows = new Map<ElementNode | undefined, Equation>();
  for (let index = table.firstBlock; index < table.endBlock; index++) {
    const { text, media, element } = blocks[index] as Snapshot['blocks'][number];
    const number = EQUATION_NUMBER.exec(text.replace(/ ?[¶#]$/, ''))?.[1];
    if ((text && !number && !/^[.,;]$/.test(text)) || media.some(({ formula }) => !formula) || element.tag === 'th')
      return undefined;
    let row: ElementNode | undefined = element;
    while (row && row !== table && row.tag !== 'tr') row = row.parent;
    const equation = rows.get(row) ?? { parts: [], number: '', blocks: [] };
    equation.parts.push(...media);
    equation.number ||= number ?? '';
    equation.blocks.push(index);
    rows.set(row, equation);
  }
  const equations = [...rows.values()];
  const isDisplay = equations.some(({ number }) => number) || EQUATION_NAME.test(table.attributes.class ?? '');
  return isDisplay && equations.every(({ parts }) => parts.length > 0) ? equations : undefined;
}

function isNumberedBox({ textLength, firstBlock, endBlock }: ElementNode, blocks: Snapshot['blocks']): boolean {
  if (textLength === 0 || textLength > MAX_NUMBER_LENGTH || endBlock - firstBlock > 2) return false;
  const [only, more] = blocks.slice(firstBlock, endBlock).flatMap(({ media }) => media);
  return only?.formula?.display === true && !more;
}
