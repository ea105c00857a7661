// What a part is outranks what it is called: code or a table that stands in the text is body, whatever its classes.
import { roleBits } from '../../../lexicon/roles.ts';
import { calloutOf } from '../../../recognize/callout.ts';
import { findAllCode } from '../../../recognize/code/code.ts';
import { rolesOf } from '../../../recognize/roles.ts';
import { isTable } from '../../../recognize/table.ts';
import { findTabSets, namedTabAround } from '../../../recognize/tabs.ts';
import { runningSums, sumBetween } from '../../../shared/sums.ts';
import { contains } from '../../../snapshot/tree.ts';
import type { ElementNode } from '../../../snapshot/types.ts';
import { cellsOf } from '../attach/tables-and-lists.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, include } from '../evidence.ts';
import { findMainColumn } from '../main-column.ts';

/** The boxes around code and tabs are often named for their toolbars and buttons, so only these roles count there. */
const FOREIGN_ROLES = roleBits('comments', 'related', 'promo', 'share', 'footer', 'sidebar', 'byline');

/**
 * Code and data grids stay in the main column and between kept passages. In the column, so do tabs and callouts.
 * A callout also stays after kept text in its own box.
 */
export function includeStructures(estimate: Estimate): Evidence[] {
  const { snapshot, page, cutoff, discussion } = estimate.context;
  if (discussion?.role === 'body') return [];
  const column = findMainColumn(estimate)?.element;
  const keptSums = runningSums(snapshot.blocks, ({ index }) =>
    Number((estimate.probabilities[index] as number) >= cutoff),
  );
  const keeps = (first: number, end: number): boolean => sumBetween(keptSums, first, end) > 0;
  const isInColumn = (element: ElementNode): boolean => column !== undefined && contains(column, element);
  const isInText = (element: ElementNode): boolean =>
    isInColumn(element) || (keeps(0, element.firstBlock) && keeps(element.endBlock, snapshot.blocks.length));
  const isForeign = (box: ElementNode | undefined): boolean =>
    box !== undefined &&
    !keeps(box.firstBlock, box.endBlock) &&
    ((rolesOf(box, snapshot) & FOREIGN_ROLES) > 0 || isForeign(box.parent));

  const grids = snapshot.elements
    .filter((box) => box.tag !== 'table' && isTable(box))
    .flatMap((box) => cellsOf(box, snapshot) ?? []);
  const followsText = ({ parent, firstBlock }: ElementNode): boolean =>
    parent !== undefined &&
    snapshot.blocks[firstBlock - 1]?.element.parent === parent &&
    keeps(firstBlock - 1, firstBlock);
  const callouts = snapshot.elements.filter(
    (element) => element !== column && (isInColumn(element) || followsText(element)) && calloutOf(element),
  );
  const panels = column ? findTabSets(snapshot).flatMap(({ tabs }) => [...tabs.keys()]) : [];
  const tabLabels = page.passages.flatMap((line) => {
    const { element } = line.block;
    if (estimate.keeps(line) || line.linkShare > line.anchorShare || !isInColumn(element)) return [];
    const tab = namedTabAround(element);
    return tab && tab.set !== column && keeps(tab.row.endBlock, tab.set.endBlock) ? tab.label : [];
  });
  const isIncluded = new Uint8Array(snapshot.blocks.length);
  for (const structure of [
    ...[...findAllCode(snapshot).map(({ element }) => element), ...grids].filter(isInText),
    ...callouts,
    ...tabLabels,
    ...panels.filter(isInColumn),
  ])
    if (!isForeign(structure)) isIncluded.fill(1, structure.firstBlock, structure.endBlock);
  return page.passages
    .slice((page.headline?.index ?? -1) + 1)
    .filter((passage) => isIncluded[passage.block.index] && !estimate.keeps(passage))
    .map((passage) => include(estimate, passage, 'is part of a structure in the text'));
}
