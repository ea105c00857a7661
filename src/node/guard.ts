import { createContext, Script } from 'node:vm';
import type { TimeGuard } from '../note/obsidian/render.ts';
import { TIME_LIMIT_MS } from '../note/template.ts';
import { TemplateError } from '../note/template-error.ts';

/** Limits a template's total run time. Within one thread, only a script's timeout can stop a regular expression. */
export function createGuard(): TimeGuard {
  const context = createContext({});
  const script = new Script('run()');
  let left = TIME_LIMIT_MS;
  return (run) => {
    const start = performance.now();
    try {
      if (left >= 1) return script.runInContext(Object.assign(context, { run }), { timeout: Math.floor(left) });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    } finally {
      left -= performance.now() - start;
    }
    throw new TemplateError('too-much', 'it runs too long');
  };
}
