import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { SUMMARY_NAME } from '../../../lexicon/titles.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import { REQUEST_CUE, SMALL_PRINT_CUE } from '../../facts/cues.ts';
import type { PageFacts } from '../../facts/page.ts';
import { firstCopies, isDateline, type Passage } from '../../facts/passages.ts';
import { rolesBelow, sharedRegion } from '../../facts/regions.ts';
import { type Estimate, MAX_HEADER_PASSAGES } from '../estimate.ts';
import { type Evidence, include } from '../evidence.ts';

const OTHER_ROLES = BOILERPLATE_ROLES | roleBits('figure', 'form', 'sidebar', 'reviews');
/** A sentence that does not follow the headline at once needs at least this from the model. */
const MIN_PROBABILITY = 0.1;
/** A line that the page marks as its summary is looked for this far from the headline. */
const MAX_DISTANCE = 30;
const MIN_LENGTH = 30;
/** A line of this length is a sentence even without punctuation, unless it is all names. */
const SENTENCE_LENGTH = 60;
const MAX_CAPITAL_SHARE = 0.15;

/** The sentence under the headline stays. The training labels mostly leave it out, and it is often outside the body's box. */
export function includeSummary(estimate: Estimate): Evidence[] {
  const { page } = estimate.context;
  const { passages, headline, titleShares } = page;
  if (!headline) return [];
  const rest = passages.slice(headline.index + 1);
  const textStart = rest.findIndex((line) => line.prose > 0 && estimate.keeps(line) && !isDateline(line));
  if (textStart < 0) return [];
  const header = rest.slice(0, Math.min(textStart, MAX_DISTANCE));
  // A page may have its header twice, for two sizes of screen.
  const lines = firstCopies(header).filter(
    (line) => line.copies !== rest[textStart]?.copies && isOwnLine(line) && titleShares[line.index] !== 1,
  );
  const isLikely = ({ index }: Passage): boolean =>
    index === headline.index + 1 ||
    (index <= headline.index + MAX_HEADER_PASSAGES && estimate.of(passages[index]) > MIN_PROBABILITY);
  const sentence = lines.find((line) => isLikely(line) && isPlainSentence(line, headline));
  return lines
    .filter((line) => line === sentence || isMarked(line, page))
    .map((line) => include(estimate, line, 'is the summary under the headline'));
}

function isOwnLine(line: Passage): boolean {
  const { text, linkShare, buttonShare, cues } = line;
  const isSites = linkShare + buttonShare > 0.3 || (cues & (SMALL_PRINT_CUE | REQUEST_CUE)) > 0;
  return text.length >= MIN_LENGTH && !isSites && !isDateline(line);
}

/** Whether the page's description quotes the line, or its markup calls it a summary. */
function isMarked({ index, block }: Passage, { summaryShares }: PageFacts): boolean {
  const boxes = upFrom(block.element, 2).filter(({ firstBlock, endBlock }) => endBlock - firstBlock <= 3);
  const isNamed = boxes.some(({ attributes }) => SUMMARY_NAME.test(`${attributes.class} ${attributes.id}`));
  return isNamed || (summaryShares[index] as number) > 0;
}

function isPlainSentence({ region, prose, text, headingLevel }: Passage, headline: Passage): boolean {
  const isUnpunctuated = (headingLevel > 0 || text.length > SENTENCE_LENGTH) && text.capitalShare < MAX_CAPITAL_SHARE;
  return (prose > 0 || isUnpunctuated) && !(rolesBelow(sharedRegion(region, headline.region), region) & OTHER_ROLES);
}
