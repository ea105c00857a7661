import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { hintsOf } from '../../../recognize/roles.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { SMALL_PRINT_CUE } from '../../facts/cues.ts';
import { isDateline, type Passage } from '../../facts/passages.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, include } from '../evidence.ts';
import { findMainColumn } from '../main-column.ts';

const THEME_ROLES = BOILERPLATE_ROLES | roleBits('sidebar', 'form');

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
