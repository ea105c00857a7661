import { CONTENTS_LABEL } from '../../../lexicon/contents.ts';
import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { totalTextLength } from '../../../shared/sums.ts';
import { holds } from '../../../snapshot/spans.ts';
import { isDateline, type Passage } from '../../facts/passages.ts';
import { rolesBelow, sharedRegion } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { findMainColumn } from '../main-column.ts';

const THEME_ROLES = BOILERPLATE_ROLES | roleBits('sidebar');
const CONTENT_ROLES = roleBits('structure', 'figure', 'notes');
/** Where more than this is kept outside the column, the page has other content than a text, as a shop's has. */
const MAX_AROUND_LENGTH = 400;

/** A theme's date, tags, licence box and links to other posts go from around the column. A short post hardly outweighs them. */
export function excludeAroundColumn(estimate: Estimate): Evidence[] {
  const { passages, headline } = estimate.context.page;
  const column = findMainColumn(estimate);
  const inside = column?.passages[0];
  if (!column || !inside) return [];
  const around = passages.filter(
    (passage) => estimate.keeps(passage) && passage !== headline && !holds(column.element, passage.block),
  );
  if (totalTextLength(around) > MAX_AROUND_LENGTH) return [];
  const isThemePart = (passage: Passage): boolean => {
    const { region, prose, linkShare } = passage;
    const roles = rolesBelow(sharedRegion(region, inside.region), region);
    // A row of headings is a listing's, to which the column is only the introduction.
    if (roles & CONTENT_ROLES || (passage.headingLevel > 0 && region.samePath.count > 2)) return false;
    if (passage.index < inside.index) return prose === 0 && (linkShare > 0.5 || isDateline(passage));
    return (roles & THEME_ROLES) > 0 || (prose === 0 && (linkShare > 0.5 || isDateline(passage)));
  };
  return exclude(
    estimate,
    around.filter(isThemePart).map(({ block }) => block),
    "is the theme's, outside the text's column",
  );
}

/** The label "Contents" goes where its links do. */
export function excludeContentsLabel(estimate: Estimate): Evidence[] {
  const { passages } = estimate.context.page;
  const labels = passages.filter((passage) => {
    const next = passages[passage.index + 1];
    return next && next.anchorShare > 0.5 && !estimate.keeps(next) && CONTENTS_LABEL.test(passage.block.text);
  });
  return exclude(
    estimate,
    labels.map(({ block }) => block),
    'labels a table of contents',
  );
}
