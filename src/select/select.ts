import type { Scores } from '../score/types.ts';
import type { Kept, Snapshot } from '../snapshot/types.ts';
import type { RuleMatch } from './rules.ts';

export interface Choices {
  threshold: number;
  /** Blocks that belong to the site's template. */
  repeats?: number[];
  rules?: RuleMatch;
  /** By block: whether the user keeps it. */
  corrections?: Map<number, boolean>;
}

export interface Selection {
  kept: Kept;
  /** The rules do not fit this page, and were set aside. */
  rulesFailed: boolean;
}

/** The share of the clip that drop rules may take when no keep rule works, and when one has stopped working. */
const MAX_LOSS_WITHOUT_KEEP = 0.9;
const MAX_LOSS_WITH_LOST_KEEP = 0.5;

/** Corrections outrank rules, which outrank repeats, which outrank scores. */
export function selectBlocks(snapshot: Snapshot, scores: Scores, choices: Choices): Selection {
  const { threshold, repeats = [], rules, corrections = [] } = choices;
  const scored = scores.keptAt(threshold);
  const unrepeated = withVerdicts(
    scored,
    repeats.map((block) => [block, false]),
  );
  const automatic = repeats.length > 0 && keptLength(snapshot, unrepeated) > 0 ? unrepeated : scored;
  const ruled = rules ? withVerdicts(automatic, rules.verdicts) : automatic;
  const rulesFailed =
    rules !== undefined && failed(rules, keptLength(snapshot, automatic), keptLength(snapshot, ruled));
  return { kept: withVerdicts(rulesFailed ? automatic : ruled, corrections), rulesFailed };
}

function failed(rules: RuleMatch, lengthBefore: number, lengthAfter: number): boolean {
  if (rules.verdicts.size + rules.fragments.length === 0) return rules.unmatched.length > 0;
  if (lengthAfter === 0) return lengthBefore > 0;
  const loss = 1 - lengthAfter / lengthBefore;
  if (rules.missesKeep) return loss > MAX_LOSS_WITH_LOST_KEEP;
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
