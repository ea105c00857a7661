// Limits the time that a user's template or rules take. Within one thread, only a script's timeout can stop them.
import { createContext, Script } from 'node:vm';
import type { ClipOptions } from '../clip.ts';
import type { TimeGuard } from '../note/obsidian/render.ts';
import { ClipError } from '../shared/error.ts';

const RULES_TIME_LIMIT_MS = 10_000;

/** All runs through the guard share `limitMs`. Once that is used up, it throws what `toError` gives. */
export function createGuard(limitMs: number, toError: () => Error): TimeGuard {
  const context = createContext({});
  const script = new Script('run()');
  let left = limitMs;
  return (run) => {
    const start = performance.now();
    try {
      if (left >= 1) return script.runInContext(Object.assign(context, { run }), { timeout: Math.floor(left) });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    } finally {
      left -= performance.now() - start;
    }
    throw toError();
  };
}

/** Returns the guard for one page's rules, if there are any. */
export function createRuleGuard({ keep, drop }: ClipOptions, limitMs = RULES_TIME_LIMIT_MS): TimeGuard | undefined {
  const rules = [keep ?? [], drop ?? []].flat().map((rule) => `"${rule}"`);
  if (rules.length === 0) return undefined;
  const subject = rules.length > 1 ? `The rules ${rules.join(', ')} take` : `The rule ${rules[0]} takes`;
  const message = `${subject} over ${limitMs / 1000} seconds, the most that Pith allows for a page.`;
  return createGuard(limitMs, () => new ClipError('invalid-rule', message));
}
