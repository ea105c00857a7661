import { TIME_LIMIT_MS } from '../../../src/note/limits.ts';
import type { ObsidianJob, ObsidianOutcome } from '../../../src/note/obsidian/job.ts';
import { Sandbox } from './sandbox.ts';

/** The popup waits for it. */
const EXPRESSION_TIME_MS = 300;

export const expressionSandbox = new Sandbox<[source: string, flags: string, text: string], boolean>(
  () => new Worker(new URL('./expression-worker.ts', import.meta.url), { type: 'module' }),
  EXPRESSION_TIME_MS,
);

export const obsidianSandbox = new Sandbox<ObsidianJob, ObsidianOutcome>(
  () => new Worker(new URL('./obsidian-worker.ts', import.meta.url), { type: 'module' }),
  TIME_LIMIT_MS,
);
