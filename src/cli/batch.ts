import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Tinypool } from 'tinypool';
import { safeFileName } from '../note/file-name.ts';
import { EXTENSIONS } from './arguments.ts';
import { type Converted, convert, type Settings } from './convert.ts';
import { OutputFolder } from './folder.ts';
import type { Input } from './inputs.ts';
import { readPage } from './read.ts';
import { describeError, displayName, print, printable, report } from './terminal.ts';

type Outcome = Converted | { error: string };

/** Reading this far ahead keeps the threads busy behind a slow page, and memory flat however long the batch is. */
const PAGES_AHEAD_PER_THREAD = 4;
const WORKER = new URL(/* @vite-ignore */ './worker.js', import.meta.url).href;
const CLEAR_LINE = '\r\x1b[K';

/** Clips every input, and writes the results in the order of the inputs. Sets the exit code if any input fails. */
export async function runBatch(inputs: Input[], settings: Settings, out: string | undefined): Promise<void> {
  const threads = Math.min(availableParallelism(), inputs.length);
  const pool = threads > 1 ? await startPool(threads, settings).catch(exitWithoutThreads) : undefined;
  const folder = out === undefined ? undefined : new OutputFolder(out);
  let separator = '';

  function showProgress(text: string): void {
    if (inputs.length > 1 && process.stderr.isTTY) process.stderr.write(text);
  }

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

  async function write({ source, stem }: Input, outcome: Outcome): Promise<void> {
    showProgress(CLEAR_LINE);
    if ('error' in outcome) throw new Error(outcome.error);
    for (const warning of outcome.warnings) report(warning, source);
    const output = printable(outcome.output);
    if (folder)
      return save(folder, (stem || safeFileName(outcome.title)) + EXTENSIONS[settings.format], output, source);
    await print(separator + output);
    if (settings.format !== 'json') separator = '\n';
  }

  const outcomes =
    inputs.length > 1
      ? (await import('p-map')).pMapIterable(inputs, clipInput, { concurrency: threads * PAGES_AHEAD_PER_THREAD })
      : inputs.map(clipInput);
  let done = 0;
  for await (const outcome of outcomes) {
    const input = inputs[done++] as Input;
    await write(input, outcome).catch((error: unknown) => {
      report(describeError(error), input.source);
      process.exitCode = 1;
    });
    showProgress(`\r${done}/${inputs.length} pages`);
  }
  showProgress(CLEAR_LINE);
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

function save(folder: OutputFolder, name: string, text: string, source: string): void {
  const wanted = join(folder.path, name);
  try {
    const saved = folder.save(name, text);
    if (saved !== name) report(`${wanted} exists, so this is saved as ${join(folder.path, saved)}.`, source);
  } catch (error) {
    throw new Error(`Cannot write ${wanted}: ${describeError(error)}`);
  }
}
