// Prose that reads like a body and is not this page's. Few training pages have any, so rules find it.
import { CLOSING } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, sharedRegion, sizeOf } from '../facts/regions.ts';
import { roleBits } from '../facts/roles.ts';
import type { DraftClip } from './draft-clip.ts';

const COMMENTS_ROLE = roleBits('comments');
const ARTICLE_ROLES = roleBits('article', 'post');
const LEAST_ARTICLE_PROSE = 150;
const ADVERT_LABEL =
  /^(?:advertisement(?: [-–—] .*)?|sponsored(?: content| links?)?|ads?|anzeige|publicité|publicidad|广告|廣告|広告)$/i;

export function dropStrangers(draft: DraftClip): void {
  dropNextArticles(draft);
  dropAdverts(draft);
  dropComments(draft);
}

/** Endless scrolling appends whole articles, each built like the first and under a headline of its own. */
function dropNextArticles(draft: DraftClip): void {
  const { title, passages } = draft.page;
  if (title?.headingLevel !== 1) return;
  for (const other of passages.slice(title.index + 1)) {
    if (other.headingLevel !== title.headingLevel || other.block.text === title.block.text) continue;
    const shared = sharedRegion(title.region, other.region);
    const own = branchTo(title.region, shared);
    const next = branchTo(other.region, shared);
    if (!isArticle(own, title) || !isArticle(next, other) || other.region.shape !== title.region.shape) continue;
    for (const { block } of passages.slice(next.first, shared.end)) draft.drop(block, 'belongs to the next article');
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

/** Under an article, a box that the markup calls comments is not body. On a forum it is. */
function dropComments(draft: DraftClip): void {
  const { passages, title } = draft.page;
  let keptProse = 0;
  for (const passage of passages.slice(title?.index ?? 0)) {
    const box = draft.keeps(passage) ? commentBox(passage.region, title?.region) : undefined;
    if (!box) {
      if (draft.keeps(passage)) keptProse += passage.prose;
      continue;
    }
    const isLabelled = passages.slice(Math.max(box.first - 1, 0), box.first + 3).some(({ cues }) => cues & CLOSING);
    if (draft.isForum || keptProse < 2 * LEAST_ARTICLE_PROSE || !isLabelled) return;
    draft.drop(passage.block, 'is a comment under the article');
  }
}

/** The outermost region named as comments, short of one that holds the title too. */
function commentBox(start: Region, title: Region | undefined): Region | undefined {
  let box: Region | undefined;
  for (
    let region = start;
    region.parent && region.inheritedRoles & COMMENTS_ROLE && !(title && sharedRegion(region, title) === region);
    region = region.parent
  ) {
    const { id, class: classes } = region.element.attributes;
    if (sizeOf(region) > 2 && /comment(?!ar)/i.test(`${id} ${classes}`)) box = region;
  }
  return box;
}

function dropAdverts(draft: DraftClip): void {
  const { passages } = draft.page;
  for (const { block, region, headingLevel, linkShare, text } of passages) {
    if (text.length > 160 || headingLevel || !ADVERT_LABEL.test(block.texts[0]?.text.trim() ?? '')) continue;
    const isSentenceOrItem =
      (linkShare < 0.4 && !ADVERT_LABEL.test(block.text)) || /^(li|td|th|dt)$/.test(block.element.tag);
    if (isSentenceOrItem) continue;
    const box = region.parent && sizeOf(region.parent) <= 4 && region.parent.linkLength > 0.4 * region.parent.length;
    const { first, end } = box && region.parent ? region.parent : region;
    for (const passage of passages.slice(first, end)) draft.drop(passage.block, 'is labelled as an advert');
  }
}
