import { BOILERPLATE_ROLES, roleBits } from '../../lexicon/roles.ts';
import { SMALL_PRINT_CUE } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { rolesBelow, sharedRegion } from '../facts/regions.ts';
import { isDateline } from './clutter.ts';
import { LONGEST_HEADER, type Shaping } from './shaping.ts';

const OTHER_ROLES = BOILERPLATE_ROLES | roleBits('figure', 'form', 'sidebar', 'reviews');
/** What the model needs to give a sentence that stands apart from the headline. */
const LEAST_CHANCE = 0.1;

/** The sentence under the headline stays, though the labels mostly leave it out and it is often outside the body's box. */
export function keepSummary(shaping: Shaping): void {
  const { headline } = shaping;
  if (!headline) return;
  const header = shaping.page.passages.slice(headline.index + 1, headline.index + 2 + LONGEST_HEADER);
  const textStart = header.findIndex((passage) => passage.prose > 0 && shaping.keeps(passage));
  const summary = header.slice(0, Math.max(0, textStart)).find((passage) => isPlainSentence(passage, headline));
  if (summary && (summary.index === headline.index + 1 || shaping.chance(summary) > LEAST_CHANCE))
    shaping.admit(summary, 'is the summary under the headline');
}

function isPlainSentence(passage: Passage, headline: Passage): boolean {
  const { region, prose, linkShare, buttonShare, cues, earlierCopies } = passage;
  if (prose === 0 || linkShare + buttonShare > 0.3 || cues & SMALL_PRINT_CUE || earlierCopies > 0) return false;
  return !isDateline(passage) && !(rolesBelow(sharedRegion(region, headline.region), region) & OTHER_ROLES);
}
