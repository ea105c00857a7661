import { leadsAway } from '../../facts/passages.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, include } from '../evidence.ts';

/** The model's probability must reach this, since some sites declare all the text of the page as their article. */
const MIN_PROBABILITY = 0.05;

/** A paragraph that the page declares as its article's or product's text stays, where it first stands. */
export function includeDeclared(estimate: Estimate): Evidence[] {
  const { passages, declaredShares, headline } = estimate.context.page;
  const keptTexts = new Set(passages.filter((passage) => estimate.keeps(passage)).map(({ copies }) => copies));
  return passages
    .slice((headline?.index ?? -1) + 1)
    .filter((passage) => declaredShares[passage.index] === 1 && passage.prose > 0 && !leadsAway(passage))
    .filter(({ copies, earlierCopies }) => earlierCopies === 0 && !keptTexts.has(copies))
    .filter((passage) => estimate.of(passage) >= MIN_PROBABILITY)
    .map((passage) => include(estimate, passage, 'is in the text that the page declares'));
}
