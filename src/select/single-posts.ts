import { ONE_COMMENT_CLASS } from '../lexicon/threads.ts';
import { blocksOfPost, type Discussion } from '../recognize/thread/types.ts';
import { blocksInSpan } from '../snapshot/spans.ts';
import type { Snapshot } from '../snapshot/types.ts';

/**
 * The dropped blocks that say only what the user thinks of one comment or post, so that no rule is made of them.
 * Dropping all of several posts, or a part of more than one, says something of the site.
 */
export function blocksOfSinglePosts(
  { elements }: Snapshot,
  discussion: Discussion | undefined,
  corrections: ReadonlyMap<number, boolean>,
): number[] {
  // Comments with no name or date are not read as a discussion.
  const posts =
    discussion?.posts.map(blocksOfPost) ??
    elements.filter(({ attributes }) => ONE_COMMENT_CLASS.test(attributes.class ?? '')).map(blocksInSpan);
  const isDropped = (block: number): boolean => corrections.get(block) === false;
  const touched = posts.filter((blocks) => blocks.some(isDropped));
  if (touched.length <= 1) return touched.flat();
  const whole = touched.filter((blocks) => blocks.every(isDropped));
  return whole.length < posts.length ? whole.flat() : [];
}
