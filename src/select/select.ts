import { blocksOfPost, type Discussion } from '../recognize/thread/types.ts';
import type { Scores } from '../score/types.ts';
import type { Block, ElementNode, Kept, Snapshot } from '../snapshot/types.ts';
import type { Recording } from './recording.ts';
import type { RuleResult } from './rules.ts';

interface Criteria {
  threshold: number;
  /** Whether the comments under an article are kept too. */
  comments?: boolean;
  recording?: Recording;
  /** Blocks that the site's other pages have too. */
  repeats?: readonly number[];
  rules?: RuleResult;
  /** The blocks in which the user has marked something. */
  marked?: readonly number[];
  /** Whether the user keeps a block, by its index. */
  corrections?: ReadonlyMap<number, boolean>;
}

/** The step that decided whether a block is kept. Marks are not reported. */
export interface Reason {
  by: 'correction' | 'rule' | 'repeat' | 'score';
  /** The evidence of the shaping rule that overruled the model, if one did. */
  shaping?: string;
}

/** The part of a snapshot that goes into the note. */
export interface KeptContent {
  readonly kept: Kept;
  /** Elements that are left out although their block may be kept, with every element inside them. */
  readonly omitted: ReadonlySet<ElementNode>;
  readonly discussion?: Discussion;
  readonly recording?: Recording;
  /** The blocks that the user has kept, in page order. They go in whole, with what the document would drop of them. */
  readonly restored?: readonly number[];
}

export interface Selection extends KeptContent {
  /** Whether the rules were ignored because they do not fit this page. */
  readonly rulesFailed: boolean;
  reasonFor(block: number): Reason;
}

/** Callers compare `omitted` by identity to see whether it has changed, so every selection shares this empty set. */
const NO_ELEMENTS: ReadonlySet<ElementNode> = new Set();

/** The share of the clip that drop rules may take when no keep rule works, and when one has stopped working. */
const MAX_LOSS_WITHOUT_KEEP = 0.9;
const MAX_LOSS_WITH_LOST_KEEP = 0.5;

/** Corrections outrank marks. Then come rules, repeats and scores. */
export function selectBlocks(snapshot: Snapshot, scores: Scores, criteria: Criteria): Selection {
  const { threshold, repeats = [], rules, marked = [], corrections = [] } = criteria;
  const scored = scoredBlocks(scores, criteria);
  // A threshold of 0 promises all the text. A post stays whole, though its author wrote on other pages too.
  const outsidePosts = repeats.filter((block) => !scores.discussion?.postAt(block));
  const automatic = threshold > 0 ? withoutRepeats(snapshot, scored, outsidePosts) : scored;
  const ruled = rules ? withVerdicts(automatic, rules.verdicts) : automatic;
  const rulesFailed = rules !== undefined && !rules.isExact && shouldIgnore(rules, snapshot, automatic, ruled);
  const applied = rulesFailed ? undefined : rules;
  const keptMarks = marked.map((block): [number, boolean] => [block, true]);
  return {
    kept: withVerdicts(applied ? ruled : automatic, [...keptMarks, ...corrections]),
    omitted: applied?.fragments ?? NO_ELEMENTS,
    discussion: scores.discussion,
    recording: criteria.recording,
    restored: [...corrections].flatMap(([block, keep]) => (keep ? [block] : [])).sort((one, other) => one - other),
    rulesFailed,
    reasonFor(block: number): Reason {
      if (criteria.corrections?.has(block)) return { by: 'correction' };
      if (applied?.verdicts.has(block)) return { by: 'rule' };
      if (automatic[block] !== scored[block]) return { by: 'repeat' };
      return { by: 'score', shaping: scores.reasonFor?.(block) };
    },
  };
}

/** Returns the blocks that are kept before repeats, rules, marks and corrections apply. */
export function scoredBlocks(
  scores: Scores,
  { threshold, comments, recording }: Pick<Criteria, 'threshold' | 'comments' | 'recording'>,
): Kept {
  const kept = scores.keptAt(threshold);
  if (comments && scores.discussion?.role === 'comments')
    for (const block of scores.discussion.posts.flatMap(blocksOfPost)) kept[block] = 1;
  for (const [block, keep] of recording?.verdicts ?? []) kept[block] = Number(keep || threshold === 0);
  return kept;
}

/** The texts and media of a block that are not omitted. */
export function contentOf(block: Block, { omitted }: KeptContent): Pick<Block, 'texts' | 'media'> {
  if (omitted.size === 0) return block;
  return {
    texts: block.texts.filter((text) => !omitted.has(text.parent)),
    media: block.media.filter((media) => !omitted.has(media)),
  };
}

/** Repeats never take the whole clip. */
function withoutRepeats(snapshot: Snapshot, kept: Kept, repeats: readonly number[]): Kept {
  if (repeats.length === 0) return kept;
  const unrepeated = kept.slice();
  for (const block of repeats) unrepeated[block] = 0;
  return keptLength(snapshot, unrepeated) > 0 ? unrepeated : kept;
}

function shouldIgnore(rules: RuleResult, snapshot: Snapshot, before: Kept, after: Kept): boolean {
  if (rules.verdicts.size + rules.fragments.size === 0) return rules.hasUnmatchedKeep;
  const lengthBefore = keptLength(snapshot, before);
  const lengthAfter = keptLength(snapshot, after);
  if (lengthAfter === 0) return lengthBefore > 0;
  const loss = 1 - lengthAfter / lengthBefore;
  if (rules.hasUnmatchedKeep) return loss > MAX_LOSS_WITH_LOST_KEEP;
  return loss > MAX_LOSS_WITHOUT_KEEP && ![...rules.verdicts.values()].includes(true);
}

function withVerdicts(kept: Kept, verdicts: Iterable<[number, boolean]>): Kept {
  const changed = kept.slice();
  for (const [block, keep] of verdicts) changed[block] = Number(keep);
  return changed;
}

/** An image or formula counts as one character. */
function keptLength(snapshot: Snapshot, kept: Kept): number {
  let length = 0;
  for (const { index, text, media } of snapshot.blocks) if (kept[index]) length += text.length + media.length;
  return length;
}
