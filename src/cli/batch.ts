import { availableParallelism } from 'node:os';
import type { Tinypool } from 'tinypool';
import { type Converted, convert, type Settings } from './convert.ts';
import type { Input } from './inputs.ts';
import { Output, reportFailure } from './output.ts';
import { readPage } from './read.ts';
import { describeError, displayName, report, showProgress } from './terminal.ts';

type Outcome = Converted | { error: string };

/** Reading this far ahead keeps the threads busy behind a slow page, and memory flat however long the batch is. */
const PAGES_AHEAD_PER_THREAD = 4;
const WORKER = new URL(/* @vite-ignore */ './worker.js', import.meta.url).href;

/** Clips every input, and writes the results in the order of the inputs. Sets the exit code if any input fails. */
export async function runBatch(inputs: Input[], settings: Settings, out: string | undefined): Promise<void> {
  const threads = Math.min(availableParallelism(), inputs.length);
  const pool = threads > 1 ? await startPool(threads, settings).catch(exitWithoutThreads) : undefined;
  const output = new Output(settings.format, out);

  async function clipInput({ source, error }: Input): Promise<Outcome> {
    if (error) return { error };
    try {
      const job = { source: displayName(source), ...(await readPage(source, settings.options.encoding)) };
      // Naming the worker's file here makes a failure to load it this page's error, and not the pool's.
      return await (pool ? pool.run(job, { filename: WORKER }) : convert(job, settings));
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
    const writing = 'error' in outcome ? Promise.reject(new Error(outcome.error)) : output.write(input, outcome);
    await writing.catch((error: unknown) => reportFailure(error, input.source));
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
