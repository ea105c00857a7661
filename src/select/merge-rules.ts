// This is apart from `revise-rules.ts`, so that storage loads no code that reads a page.
import type { Rules } from './rules.ts';

/** Earlier rules stay, unless they are withdrawn or added again. A sample is removed with its rule. */
export function mergeRules<Added extends Rules>(added: Added, earlier?: Rules, withdrawn: string[] = []): Added {
  const gone = new Set([...withdrawn, ...added.keep, ...added.drop]);
  const remaining = (rules: string[] = []): string[] => rules.filter((rule) => !gone.has(rule));
  const keep = [...remaining(earlier?.keep), ...added.keep];
  const drop = [...remaining(earlier?.drop), ...added.drop];
  const samples = Object.entries({ ...earlier?.learned, ...added.learned });
  const learned = samples.filter(([rule]) => keep.includes(rule) || drop.includes(rule));
  const { learned: _replaced, ...rest } = added;
  return { ...rest, keep, drop, ...(learned.length > 0 && { learned: Object.fromEntries(learned) }) } as Added;
}
