import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { SMALL_PRINT_CUE } from '../../facts/cues.ts';
import { isDateline, type Passage } from '../../facts/passages.ts';
import { rolesBelow, sharedRegion } from '../../facts/regions.ts';
import { type Estimate, MAX_HEADER_PASSAGES } from '../estimate.ts';
import { type Evidence, include } from '../evidence.ts';

const OTHER_ROLES = BOILERPLATE_ROLES | roleBits('figure', 'form', 'sidebar', 'reviews');
/** A sentence that does not follow the headline at once needs at least this from the model. */
const MIN_PROBABILITY = 0.1;

/** The sentence under the headline stays. The training labels mostly leave it out, and it is often outside the body's box. */
export function includeSummary(estimate: Estimate): Evidence[] {
  const { passages, headline } = estimate.context.page;
  if (!headline) return [];
  const header = passages.slice(headline.index + 1, headline.index + 2 + MAX_HEADER_PASSAGES);
  const textStart = header.findIndex((passage) => passage.prose > 0 && estimate.keeps(passage));
  const summary = header.slice(0, Math.max(0, textStart)).find((passage) => isPlainSentence(passage, headline));
  const isLikely = summary && (summary.index === headline.index + 1 || estimate.of(summary) > MIN_PROBABILITY);
  return isLikely ? [include(estimate, summary, 'is the summary under the headline')] : [];
}

function isPlainSentence(passage: Passage, headline: Passage): boolean {
  const { region, prose, linkShare, buttonShare, cues, earlierCopies } = passage;
  if (prose === 0 || linkShare + buttonShare > 0.3 || cues & SMALL_PRINT_CUE || earlierCopies > 0) return false;
  return !isDateline(passage) && !(rolesBelow(sharedRegion(region, headline.region), region) & OTHER_ROLES);
}
