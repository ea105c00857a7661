// How newer corrections change a site's standing rules.
import { blocksOf } from '../snapshot/spans.ts';
import type { Kept, Snapshot } from '../snapshot/types.ts';
import { PageQuery } from './query.ts';
import type { RuleMatch, Rules } from './rules.ts';

/** The standing rules that hit something which the user has now corrected the other way, all of it. */
export function reversedRules(
  snapshot: Snapshot,
  document: Document,
  { rules, match }: { rules: Rules; match: RuleMatch },
  corrections: ReadonlyMap<number, boolean>,
  scored: Kept,
): string[] {
  const query = new PageQuery(snapshot, document);
  const isReversed = (rule: string, keep: boolean): boolean =>
    query.select(rule).some((node) => {
      // Nobody restores what the score leaves out anyway.
      const blocks = blocksOf(node).filter((block) => match.verdicts.get(block) === keep && (keep || scored[block]));
      return blocks.length > 0 && blocks.every((block) => corrections.get(block) === !keep);
    });
  return [
    ...rules.keep.filter((rule) => isReversed(rule, true)),
    ...rules.drop.filter((rule) => isReversed(rule, false)),
  ];
}

/** Earlier rules stay, unless they are withdrawn or named anew. A likeness goes with its rule. */
export function mergeRules<Added extends Rules>(added: Added, earlier?: Rules, withdrawn: string[] = []): Added {
  const gone = new Set([...withdrawn, ...added.keep, ...added.drop]);
  const standing = (rules: string[] = []): string[] => rules.filter((rule) => !gone.has(rule));
  const keep = [...standing(earlier?.keep), ...added.keep];
  const drop = [...standing(earlier?.drop), ...added.drop];
  const likenesses = Object.entries({ ...earlier?.learned, ...added.learned });
  const learned = likenesses.filter(([rule]) => keep.includes(rule) || drop.includes(rule));
  const { learned: _replaced, ...rest } = added;
  return { ...rest, keep, drop, ...(learned.length > 0 && { learned: Object.fromEntries(learned) }) } as Added;
}
