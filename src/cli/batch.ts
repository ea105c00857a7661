import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { safeFileName } from '../note/file-name.ts';
import { ENDINGS } from './arguments.ts';
import { convert, type Outcome, type Settings } from './convert.ts';
import { explain, type Input, readPage } from './inputs.ts';
import { print, Reporter, saveNew } from './output.ts';
import { Pool } from './pool.ts';

/** Enough to keep threads busy behind a slow page, and few enough to keep memory flat. */
const PAGES_AHEAD_PER_THREAD = 4;

/** Clips every input, and writes the results in their order. Sets the exit code if any fails. */
export async function runBatch(inputs: Input[], settings: Settings, out: string | undefined): Promise<void> {
  const threads = Math.min(availableParallelism(), inputs.length);
  const pool = threads > 1 ? new Pool(threads, settings) : undefined;
  const reporter = new Reporter(inputs.length);
  let separator = '';

  async function start({ source, error }: Input): Promise<Outcome> {
    if (error) return { error };
    try {
      const job = { source, ...(await readPage(source)) };
      return await (pool ? pool.convert(job) : convert(job, settings));
    } catch (error) {
      return { error: explain(error) };
    }
  }

  async function finish({ source, stem }: Input, outcome: Outcome): Promise<void> {
    if ('error' in outcome) throw new Error(outcome.error);
    for (const warning of outcome.warnings) reporter.say(source, warning);
    if (out === undefined) {
      reporter.clearProgress();
      await print(separator + outcome.output);
      if (settings.format !== 'json') separator = '\n';
      return;
    }
    const name = (stem || safeFileName(outcome.title)) + ENDINGS[settings.format];
    const saved = await saveNew(out, name, outcome.output).catch((error: unknown) => {
      throw new Error(`Cannot write ${join(out, name)}: ${explain(error)}`);
    });
    if (saved !== name) reporter.say(source, `${join(out, name)} exists, so this is saved as ${join(out, saved)}.`);
  }

  const ahead = threads * PAGES_AHEAD_PER_THREAD;
  const running = inputs.slice(0, ahead).map(start);
  for (const [index, input] of inputs.entries()) {
    await finish(input, await (running.shift() as Promise<Outcome>)).catch((error: unknown) => {
      reporter.say(input.source, explain(error));
      process.exitCode = 1;
    });
    reporter.showProgress(index + 1);
    const next = inputs[index + ahead];
    if (next) running.push(start(next));
  }
  reporter.clearProgress();
  await pool?.close();
}
