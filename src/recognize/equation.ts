import { EQUATION_NAME, EQUATION_NUMBER } from '../lexicon/formulas.ts';
import type { ElementNode, Snapshot } from '../snapshot/types.ts';

/** One line of displayed mathematics, with its parts from left to right and its number if it has one. */
export interface Equation {
  parts: ElementNode[];
  number: string;
  blocks: number[];
}

/** The equations in a table that holds nothing else, and is there to centre, align or number them. */
export function equationsIn(table: ElementNode, { blocks }: Snapshot): Equation[] | undefined {
  const rows = new Map<ElementNode | undefined, Equation>();
  for (let index = table.firstBlock; index < table.endBlock; index++) {
    const { text, media, element } = blocks[index] as Snapshot['blocks'][number];
    const number = EQUATION_NUMBER.exec(text)?.[1];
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
