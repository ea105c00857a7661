import { roleBits } from '../../lexicon/roles.ts';
import { LICENCE_TERMS } from '../../lexicon/theme.ts';
import { totalTextLength } from '../../shared/sums.ts';
import { type Column, isDateline, type Passage } from '../facts/passages.ts';
import { oncePerEstimate } from './estimate.ts';

const FOOTER_ROLE = roleBits('footer');
/** With less of the kept text, the body is spread over many boxes, as on a shop's page. */
const MIN_SHARE = 0.4;

/** Returns the column that the body was written in, if the page has one. */
export const findMainColumn = oncePerEstimate((estimate): Column | undefined => {
  const { page, discussion } = estimate.context;
  if (discussion?.role === 'body') return undefined;
  const counts = (passage: Passage): boolean =>
    estimate.keeps(passage) && passage !== page.headline && !isDateline(passage) && !isLicenceLine(passage);
  const keptLength = (passages: Passage[]): number => totalTextLength(passages.filter(counts));
  const lengths = page.columns.map(({ passages }) => keptLength(passages));
  const most = lengths.reduce((a, b) => Math.max(a, b), 1);
  return most >= MIN_SHARE * keptLength(page.passages) ? page.columns[lengths.indexOf(most)] : undefined;
});

/** A theme's licence box may be longer than the post above it. */
function isLicenceLine({ region, block }: Passage): boolean {
  return (region.roles & FOOTER_ROLE) > 0 && LICENCE_TERMS.test(block.text);
}
