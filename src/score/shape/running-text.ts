import { runningSums, sumBetween } from '../../shared/sums.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, type SimilarRegions, widen } from '../facts/regions.ts';
import { oncePerEstimate } from './estimate.ts';
import { findMainColumn } from './main-column.ts';

/** Paragraphs are the author's where those marked up like them have this share of the kept prose. */
const MIN_SHARE = 0.25;

/** The author's paragraphs, as against the boxes that a site puts between them. */
export interface RunningText {
  /** The length of all the prose that is kept. */
  prose: number;
  has(passage: Passage): boolean;
  /** The largest region around a passage that holds neither the headline nor any of these paragraphs. */
  boxOf(passage: Passage): Region;
}

export const findRunningText = oncePerEstimate((estimate): RunningText => {
  const { passages, headline } = estimate.context.page;
  const column = findMainColumn(estimate);
  const proses = new Map<SimilarRegions, number>();
  let prose = 0;
  for (const passage of passages.filter((each) => estimate.keeps(each) && each.earlierCopies === 0)) {
    proses.set(passage.region.samePath, (proses.get(passage.region.samePath) ?? 0) + passage.prose);
    prose += passage.prose;
  }
  const has = (passage: Passage): boolean =>
    (column !== undefined && passage.column === column) ||
    (passage.prose > 0 && (proses.get(passage.region.samePath) ?? 0) >= MIN_SHARE * prose);
  const sums = runningSums(passages, (passage) => Number(passage === headline || has(passage)));
  return { prose, has, boxOf: ({ region }) => widen(region, ({ first, end }) => sumBetween(sums, first, end) === 0) };
});
