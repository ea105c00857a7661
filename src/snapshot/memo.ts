import type { Snapshot } from './types.ts';

/** Makes `work` run once for each snapshot, however many stages ask. */
export function oncePerSnapshot<Result extends object>(
  work: (snapshot: Snapshot) => Result,
): (snapshot: Snapshot) => Result {
  const results = new WeakMap<Snapshot, Result>();
  return (snapshot) => {
    const result = results.get(snapshot) ?? work(snapshot);
    results.set(snapshot, result);
    return result;
  };
}
