import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import type { Job, Settings } from './convert.ts';
import type { Input } from './inputs.ts';
import type { Page } from './page.ts';
import { describeError, displayName, report, showProgress } from './terminal.ts';

/** What a batch does with each input. */
export interface Steps<Result> {
  read(input: Input): Promise<Page>;
  convert(job: Job, settings: Settings): Promise<Result>;
  /** The address of the built `worker.ts`, in which threads convert if there are several inputs. */
  worker: string;
  /** These two are called in the order of the inputs. */
  write(input: Input, result: Result): Promise<void>;
  fail(input: Input, error: unknown): void;
}

/** Reading this far ahead keeps the threads busy behind a slow page, and memory flat however long the batch is. */
const PAGES_AHEAD_PER_THREAD = 4;

/** Clips every input, and writes the results in the order of the inputs. */
export async function runBatch<Result>(inputs: Input[], settings: Settings, steps: Steps<Result>): Promise<void> {
  // A language model is asked from this thread alone, and its answers take far longer than the clipping.
  const threads = settings.askModel ? 1 : Math.min(availableParallelism(), inputs.length);
  const pool = threads > 1 ? await startPool(threads, settings).catch(exitWithoutThreads) : undefined;

  async function clipInput(input: Input): Promise<{ result: Result } | { error: string }> {
    const { source, error } = input;
    if (error) return { error };
    try {
      const job = { source: displayName(source), ...(await steps.read(input)) };
      // Naming the worker's file here makes a failure to load it this page's error, and not the pool's.
      return { result: await (pool ? pool.run(job, { filename: steps.worker }) : steps.convert(job, settings)) };
    } catch (error) {
      return { error: describeError(error) };
    }
  }

  const outcomes =
    inputs.length > 1
      ? (await import('p-map')).pMapIterable(inputs, clipInput, { concurrency: threads * PAGES_AHEAD_PER_THREAD })
      : inputs.map(clipInput);
  let done = 0;
  for await (const outcome of outcomes) {
    const input = inputs[done++] as Input;
    const writing = 'error' in outcome ? Promise.reject(new Error(outcome.error)) : steps.write(input, outcome.result);
    await writing.catch((error: unknown) => steps.fail(input, error));
    if (inputs.length > 1) showProgress(`${done}/${inputs.length} pages`);
  }
  showProgress('');
  await pool?.destroy();
}

/** Tinypool, like p-map, loads on demand, so that a single page does not wait for it. */
async function startPool(threads: number, settings: Settings): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  // When a page kills its thread, as by running out of memory, Tinypool replaces threads only up to `minThreads`.
  const pool = new Tinypool({ minThreads: threads, maxThreads: threads, workerData: settings });
  return pool.on('error', exitWithoutThreads);
}

/** Tinypool does not replace a thread that fails to start, so the pages in its queue would wait forever. */
function exitWithoutThreads(error: unknown): never {
  report(`A thread could not start: ${describeError(error)}`);
  process.exit(1);
}
