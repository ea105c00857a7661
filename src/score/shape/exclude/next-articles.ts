import { roleBits } from '../../../lexicon/roles.ts';
import { textBlocksIn } from '../../facts/page.ts';
import type { Passage } from '../../facts/passages.ts';
import { branchTo, type Region, sharedRegion } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';

const ARTICLE_ROLES = roleBits('article', 'post');
/** With less prose than a paragraph, a box under a headline is a teaser or a banner. */
const MIN_ARTICLE_PROSE = 150;

/** Endless scrolling appends whole articles, each built like the first and under a headline of its own. */
export function excludeNextArticles(estimate: Estimate): Evidence[] {
  const { page } = estimate.context;
  const { passages, headline } = page;
  if (headline?.headingLevel !== 1) return [];
  for (const other of passages.slice(headline.index + 1)) {
    if (other.headingLevel !== headline.headingLevel || other.block.text === headline.block.text) continue;
    const shared = sharedRegion(headline.region, other.region);
    const own = branchTo(headline.region, shared);
    const next = branchTo(other.region, shared);
    if (!isArticle(own, headline) || !isArticle(next, other) || other.region.shape !== headline.region.shape) continue;
    return exclude(estimate, textBlocksIn(page, { first: next.first, end: shared.end }), 'belongs to the next article');
  }
  return [];
}

/** Sections of one document can each have an `h1` too, so the markup must call it an article or a post. */
function isArticle(region: Region, headline: Passage): boolean {
  if (region.prose < MIN_ARTICLE_PROSE) return false;
  if (headline.region.roles & ARTICLE_ROLES) return true;
  for (let inner = headline.region.parent; inner && inner.depth >= region.depth; inner = inner.parent) {
    if (inner.roles & ARTICLE_ROLES && inner.prose > region.prose / 2) return true;
  }
  return false;
}
