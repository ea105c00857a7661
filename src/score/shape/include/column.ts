// What a part is outranks what it is called: a heading, a list or code in the text's column is the author's.
import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { calloutOf } from '../../../recognize/callout.ts';
import { findAllCode } from '../../../recognize/code/code.ts';
import { hintsOf, rolesOf } from '../../../recognize/roles.ts';
import { findTabSets } from '../../../recognize/tabs.ts';
import { contains, upFrom } from '../../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { SMALL_PRINT_CUE } from '../../facts/cues.ts';
import { isDateline, type Passage } from '../../facts/passages.ts';
import { cellsOf } from '../attach/tables-and-lists.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, include } from '../evidence.ts';
import { findMainColumn } from '../main-column.ts';

const THEME_ROLES = BOILERPLATE_ROLES | roleBits('sidebar', 'form');
/** The boxes around code and tabs are often named for their toolbars and buttons, so only these roles count there. */
const FOREIGN_ROLES = roleBits('comments', 'related', 'promo', 'share', 'footer', 'sidebar', 'byline');

/** The paragraphs, headings and lists that stand in the main column stay, however short they are. */
export function includeColumn(estimate: Estimate): Evidence[] {
  const { snapshot, page } = estimate.context;
  const column = findMainColumn(estimate);
  if (!column) return [];
  const kept = column.passages.filter((passage) => estimate.keeps(passage));
  const isAtEdge = ({ index }: Passage): boolean => index < (kept[0]?.index ?? 0) || index > (kept.at(-1)?.index ?? 0);
  return column.passages
    .filter((passage) => !estimate.keeps(passage) && passage.index > (page.headline?.index ?? -1))
    .filter(
      (passage) => !isThemePart(passage, column.element, snapshot) && !(isAtEdge(passage) && isFramingLine(passage)),
    )
    .map((passage) => include(estimate, passage, "stands in the text's column"));
}

/** Code, tabs, callouts and data grids in the main column stay, although each has a box of its own. */
export function includeStructures(estimate: Estimate): Evidence[] {
  const { snapshot, page } = estimate.context;
  const column = findMainColumn(estimate)?.element;
  if (!column) return [];
  const structures = [
    ...findAllCode(snapshot).map(({ element }) => element),
    ...findTabSets(snapshot).flatMap(({ tabs }) => [...tabs.keys()]),
    ...snapshot.elements
      .slice(column.index + 1, column.end)
      .flatMap((box) => (calloutOf(box) ? box : box.tag === 'table' ? [] : (cellsOf(box, snapshot) ?? []))),
  ];
  const isInside = new Uint8Array(snapshot.blocks.length);
  for (const structure of structures) {
    if (!contains(column, structure)) continue;
    const boxes = upFrom(structure, structure.depth - column.depth).filter((box) => box !== column);
    if (!boxes.some((box) => rolesOf(box, snapshot) & FOREIGN_ROLES))
      isInside.fill(1, structure.firstBlock, structure.endBlock);
  }
  return page.passages
    .filter(
      (passage) =>
        isInside[passage.block.index] && !estimate.keeps(passage) && passage.index > (page.headline?.index ?? -1),
    )
    .map((passage) => include(estimate, passage, "is part of a structure in the text's column"));
}

/** A theme's parts are buttons, links within the page, and what it has named. A heading's classes only serve its anchor. */
function isThemePart({ block, buttonShare, anchorShare }: Passage, column: ElementNode, snapshot: Snapshot): boolean {
  if (buttonShare > 0.5 || anchorShare > 0.5) return true;
  const boxes = upFrom(block.element).filter(({ depth, tag }) => depth > column.depth && !/^h\d$/.test(tag));
  return boxes.some((box) => hintsOf(box, snapshot) & THEME_ROLES);
}

/** Sites put a byline or small print before and after the text in plain paragraphs too. */
function isFramingLine(passage: Passage): boolean {
  return passage.block.element.tag === 'p' && (isDateline(passage) || (passage.cues & SMALL_PRINT_CUE) > 0);
}
