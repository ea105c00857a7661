import type { Passage } from '../facts/passages.ts';
import { type Region, sharedRegion } from '../facts/regions.ts';
import { roleBits } from '../facts/roles.ts';
import type { Shaping } from './shaping.ts';

const ARTICLE_ROLES = roleBits('article', 'post');
const LEAST_ARTICLE_PROSE = 150;

/** Endless scrolling appends whole articles, each built like the first and under a headline of its own. */
export function dropNextArticles(shaping: Shaping): void {
  const { title, passages } = shaping.page;
  if (title?.headingLevel !== 1) return;
  for (const other of passages.slice(title.index + 1)) {
    if (other.headingLevel !== title.headingLevel || other.block.text === title.block.text) continue;
    const shared = sharedRegion(title.region, other.region);
    const own = branchTo(title.region, shared);
    const next = branchTo(other.region, shared);
    if (!isArticle(own, title) || !isArticle(next, other) || other.region.shape !== title.region.shape) continue;
    for (const { block } of passages.slice(next.first, shared.end)) shaping.drop(block, 'belongs to the next article');
    return;
  }
}

/** Sections of one document can each have an `h1` too, so the markup must call it an article or a post. */
function isArticle(region: Region, headline: Passage): boolean {
  if (region.prose < LEAST_ARTICLE_PROSE) return false;
  for (let inner = headline.region.parent; inner && inner.depth >= region.depth; inner = inner.parent) {
    if (inner.roles & ARTICLE_ROLES && inner.prose > region.prose / 2) return true;
  }
  return false;
}

/** The child of `top` that holds `start`. */
function branchTo(start: Region, top: Region): Region {
  let region = start;
  while (region.parent && region.parent !== top) region = region.parent;
  return region;
}
