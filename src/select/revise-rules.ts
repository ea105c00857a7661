// Updates a site's stored rules after new corrections.
import { blocksOf } from '../snapshot/spans.ts';
import type { Kept, Snapshot } from '../snapshot/types.ts';
import { PageQuery } from './query.ts';
import type { RuleResult, Rules } from './rules.ts';

/** Returns the stored rules that match a node whose blocks the user has now all corrected the other way. */
export function reversedRules(
  snapshot: Snapshot,
  document: Document,
  { rules, match }: { rules: Rules; match: RuleResult },
  corrections: ReadonlyMap<number, boolean>,
  scored: Kept,
): string[] {
  const query = new PageQuery(snapshot, document);
  const isReversed = (rule: string, keep: boolean): boolean =>
    query.select(rule).some((node) => {
      // A block that the score leaves out anyway need not be restored to reverse a drop rule.
      const blocks = blocksOf(node).filter((block) => match.verdicts.get(block) === keep && (keep || scored[block]));
      return blocks.length > 0 && blocks.every((block) => corrections.get(block) === !keep);
    });
  return [
    ...rules.keep.filter((rule) => isReversed(rule, true)),
    ...rules.drop.filter((rule) => isReversed(rule, false)),
  ];
}
