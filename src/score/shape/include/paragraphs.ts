import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { BOILERPLATE_CUES, REQUEST_CUE, TEASER_CUE } from '../../facts/cues.ts';
import { leadsAway, type Passage } from '../../facts/passages.ts';
import { rolesBelow, sharedRegion } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, include } from '../evidence.ts';
import { findRunningText } from '../running-text.ts';

const OTHER_ROLES = BOILERPLATE_ROLES | roleBits('sidebar', 'card', 'reviews');
/** The model must give a paragraph at least this, and the text must have this many kept ones to compare it with. */
const MIN_PROBABILITY = 0.15;
const MIN_PARAGRAPHS = 3;

/** Adverts split a text into several boxes. The paragraphs of all of them stay, if they are marked up like the kept ones. */
export function includeParagraphs(estimate: Estimate): Evidence[] {
  const { page, discussion } = estimate.context;
  const text = findRunningText(estimate);
  const isParagraph = (passage: Passage): boolean => passage.prose > 0 && passage.block.element.tag === 'p';
  const kept = page.passages.filter((passage) => isParagraph(passage) && estimate.keeps(passage) && text.has(passage));
  const [first] = kept;
  if (!first || kept.length < MIN_PARAGRAPHS || discussion?.role === 'body') return [];
  const paths = new Set(kept.map(({ region }) => region.samePath));
  // A bare `p` is the same everywhere, so without a class its boxes must be alike too.
  const shapes = new Set(kept.filter(({ block }) => block.element.attributes.class).map(({ region }) => region.shape));
  return page.passages
    .slice(first.index)
    .filter((passage) => isParagraph(passage) && !estimate.keeps(passage) && estimate.of(passage) >= MIN_PROBABILITY)
    .filter(({ region }) => paths.has(region.samePath) || shapes.has(region.shape))
    .filter(
      ({ region }) =>
        !(rolesBelow(sharedRegion(region, first.region), region) & ~first.region.inheritedRoles & OTHER_ROLES),
    )
    .filter(
      (passage) =>
        !(leadsAway(passage) || passage.earlierCopies || passage.cues & (BOILERPLATE_CUES | REQUEST_CUE | TEASER_CUE)),
    )
    .map((passage) => include(estimate, passage, "is set like the text's paragraphs"));
}
