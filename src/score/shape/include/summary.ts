import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { SUMMARY_NAME } from '../../../lexicon/titles.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import { REQUEST_CUE, SMALL_PRINT_CUE } from '../../facts/cues.ts';
import type { PageFacts } from '../../facts/page.ts';
import { isDateline, type Passage } from '../../facts/passages.ts';
import { rolesBelow, sharedRegion } from '../../facts/regions.ts';
import { type Estimate, MAX_HEADER_PASSAGES } from '../estimate.ts';
import { type Evidence, include } from '../evidence.ts';

const OTHER_ROLES = BOILERPLATE_ROLES | roleBits('figure', 'form', 'sidebar', 'reviews');
/** A sentence that does not follow the headline at once needs at least this from the model. */
const MIN_PROBABILITY = 0.1;
/** A summary may have no punctuation. It is then longer than this, and not all names. */
const MIN_LENGTH = 30;
const MAX_CAPITAL_SHARE = 0.15;

/** The sentence under the headline stays. The training labels mostly leave it out, and it is often outside the body's box. */
export function includeSummary(estimate: Estimate): Evidence[] {
  const { page } = estimate.context;
  const { passages, headline } = page;
  const isText = (passage: Passage): boolean => passage.prose > 0 && estimate.keeps(passage);
  if (!headline || !passages.slice(headline.index + 1).some(isText)) return [];
  const header = passages.slice(headline.index + 1, headline.index + 2 + MAX_HEADER_PASSAGES);
  const textStart = header.findIndex((passage) => isText(passage) && !isDateline(passage));
  const lines = header
    .slice(0, textStart < 0 ? undefined : textStart)
    .filter((line) => isOwnLine(line, headline, page));
  const first = lines.find((line) => isPlainSentence(line, headline));
  const isLikely = (line: Passage): boolean => line.index === headline.index + 1 || estimate.of(line) > MIN_PROBABILITY;
  return lines
    .filter((line) => isMarked(line, page) || (line === first && isLikely(line)))
    .map((line) => include(estimate, line, 'is the summary under the headline'));
}

function isOwnLine(passage: Passage, headline: Passage, { passages }: PageFacts): boolean {
  const { text, linkShare, buttonShare, cues, copies, index } = passage;
  // A page may have its header twice, for two sizes of screen.
  const isRepeat = passages.slice(headline.index, index).some((other) => other.copies === copies);
  return (
    text.length >= MIN_LENGTH &&
    linkShare + buttonShare <= 0.3 &&
    !(cues & (SMALL_PRINT_CUE | REQUEST_CUE)) &&
    !isRepeat
  );
}

/** Whether the page's description quotes the line, or its markup calls it a summary. */
function isMarked(passage: Passage, { summaryShares, titleShares }: PageFacts): boolean {
  const { index, block } = passage;
  if (summaryShares[index] && titleShares[index] !== 1) return true;
  const boxes = upFrom(block.element, 2).filter(({ firstBlock, endBlock }) => endBlock - firstBlock <= 3);
  const isNamed = boxes.some(({ attributes }) => SUMMARY_NAME.test(`${attributes.class} ${attributes.id}`));
  return isNamed && !isDateline(passage);
}

function isPlainSentence(passage: Passage, headline: Passage): boolean {
  const { region, prose, text, headingLevel } = passage;
  const isSentence =
    prose > 0 || ((headingLevel > 0 || text.length > 2 * MIN_LENGTH) && text.capitalShare < MAX_CAPITAL_SHARE);
  const roles = rolesBelow(sharedRegion(region, headline.region), region);
  return isSentence && !isDateline(passage) && !(roles & OTHER_ROLES);
}
