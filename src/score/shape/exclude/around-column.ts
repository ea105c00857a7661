import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { hintsOf } from '../../../recognize/roles.ts';
import { totalTextLength } from '../../../shared/sums.ts';
import { holds } from '../../../snapshot/spans.ts';
import { isInside } from '../../../snapshot/tree.ts';
import { isDateline, type Passage } from '../../facts/passages.ts';
import { rolesBelow, sharedRegion } from '../../facts/regions.ts';
import { findContents } from '../contents.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { findMainColumn } from '../main-column.ts';

const THEME_ROLES = BOILERPLATE_ROLES | roleBits('sidebar');
/** A theme adds these at the end of the column itself, where an author's tabs and code may have the other names. */
const APPENDED_ROLES = roleBits('breadcrumbs', 'share', 'footer', 'promo');
const CONTENT_ROLES = roleBits('structure', 'figure', 'notes');
const BYLINE_ROLE = roleBits('byline');
/** Where more than this is kept around the column, the page has other content than a text, as a shop's has. */
const MAX_AROUND_LENGTH = 400;

/** A theme's date, tags, licence box and links to other posts go from around the column. A short post hardly outweighs them. */
export function excludeAroundColumn(estimate: Estimate): Evidence[] {
  const { snapshot, page } = estimate.context;
  const column = findMainColumn(estimate);
  const [first, last] = [column?.passages[0], column?.passages.at(-1)];
  if (!column || !first || !last) return [];
  const around = page.passages.filter(
    (passage) =>
      (passage.index < first.index || passage.index > last.index) &&
      estimate.keeps(passage) &&
      passage !== page.headline,
  );
  if (totalTextLength(around.filter(({ block }) => !holds(column.element, block))) > MAX_AROUND_LENGTH) return [];
  const isThemePart = (passage: Passage): boolean => {
    const { block, index, region, prose, linkShare, headingLevel } = passage;
    const roles = rolesBelow(sharedRegion(region, (index < first.index ? first : last).region), region);
    // A row of headings is a listing's, to which the column is only the introduction.
    if (roles & CONTENT_ROLES || (headingLevel > 0 && region.samePath.count > 2)) return false;
    if (holds(column.element, block)) {
      const levels = block.element.depth - column.element.depth - 1;
      // A quotation's footer is its source.
      if (index > last.index) return (roles & APPENDED_ROLES) > 0 && !isInside(block.element, /^blockquote$/, levels);
      if (!isInside(block.element, /^header$/, levels)) return false;
    }
    if (index > last.index && roles & THEME_ROLES) return true;
    const hasByline = block.texts.some(({ parent }) => hintsOf(parent, snapshot) & BYLINE_ROLE);
    return prose === 0 && (linkShare > 0.5 || hasByline || isDateline(passage));
  };
  // On a page of contents, the column may be a list of the site's that is longer than the entries.
  const entries = new Set(findContents(estimate)?.entries);
  const blocks = around.filter(isThemePart).flatMap(({ block }) => (entries.has(block) ? [] : block));
  return exclude(estimate, blocks, "is the theme's, around the text's column");
}
