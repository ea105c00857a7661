import type { Shaping } from './shaping.ts';

/** A headline that shares fewer of its words with the declared title says something else, and stays. */
const LEAST_TITLE_SHARE = 0.5;
const MOST_PROSE_BEFORE = 200;

/** The title is metadata, and a note would have it twice. */
export function dropTitle(shaping: Shaping): void {
  const { headline } = shaping;
  const { passages, titleShares } = shaping.page;
  const kept = passages.filter((passage) => shaping.keeps(passage));
  if (kept.length < 2) return;
  let prose = 0;
  for (const passage of kept) {
    // A short post may be its own title.
    const isPost = !passage.headingLevel && passage.prose > 100;
    const isHeadline = (passage === headline && !isPost) || passage.headingLevel === 1;
    if (isHeadline && (titleShares[passage.index] ?? 0) >= LEAST_TITLE_SHARE) {
      shaping.drop(passage.block, 'is the title');
      return;
    }
    prose += passage.prose;
    if (prose > MOST_PROSE_BEFORE) return;
  }
}
