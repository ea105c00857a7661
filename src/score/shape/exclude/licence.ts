import { roleBits } from '../../../lexicon/roles.ts';
import { LICENCE_ADDRESS, LICENCE_TERMS } from '../../../lexicon/theme.ts';
import { textBlocksIn } from '../../facts/page.ts';
import type { Passage } from '../../facts/passages.ts';
import { type Region, sizeOf, widen } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { findMainColumn } from '../main-column.ts';

/** A picture's credit, a footnote and a package's table of facts name licences too. */
const CREDIT_ROLES = roleBits('figure', 'notes', 'structure');
/** The box has the title, the address, the author, two dates and the terms, each with a label. */
const MAX_PASSAGES = 12;
const MAX_PROSE = 300;

/** The box under a post that states its licence goes. A licence that the author names in the text stays. */
export function excludeLicenceBox(estimate: Estimate): Evidence[] {
  const { page } = estimate.context;
  const last = findMainColumn(estimate)?.passages.at(-1);
  if (!last) return [];
  const rest = page.passages.slice(last.index + 1);
  if (!rest.some((passage) => estimate.keeps(passage))) return [];
  const fits = (region: Region): boolean =>
    region.first > last.index &&
    sizeOf(region) <= MAX_PASSAGES &&
    region.prose <= MAX_PROSE &&
    !page.passages
      .slice(region.first, region.end)
      .some((passage) => passage.region.inheritedRoles & ~last.region.inheritedRoles & CREDIT_ROLES);
  return rest.filter(statesLicence).flatMap(({ region }) => {
    const box = widen(region, fits);
    return fits(box) ? exclude(estimate, textBlocksIn(page, box), "is in the post's licence box") : [];
  });
}

function statesLicence({ block }: Passage): boolean {
  return (
    LICENCE_TERMS.test(block.text) ||
    block.texts.some(({ parent }) => LICENCE_ADDRESS.test(parent.attributes.href ?? ''))
  );
}
