import { availableParallelism } from 'node:os';
import type { Job, Settings } from './convert.ts';
import type { Input } from './inputs.ts';
import { mayFillMemory } from './memory.ts';
import type { Page } from './page.ts';
import { describeError, displayName, report, showProgress } from './terminal.ts';
import type { Threads } from './threads.ts';

export interface BatchInput extends Input {
  /** An input that has this line is no page. The line is reported after the pages before it. */
  notice?: string;
}

/** What a batch does with each input. */
export interface Steps<Result, Item = Input> {
  read(input: Item): Promise<Page>;
  convert(job: Job, settings: Settings): Promise<Result>;
  /** The address of the built `worker.ts`, in which threads convert all but a single small page. */
  worker: string;
  /** These two are called in the order of the inputs. */
  write(input: Item, result: Result): Promise<void>;
  fail(input: Item, error: unknown): void;
}

/** Reading this far ahead keeps the threads busy behind a slow page, and memory flat however long the batch is. */
const PAGES_AHEAD_PER_THREAD = 4;

/** Clips every input, and writes the results in the order of the inputs. */
export async function runBatch<Result, Item extends BatchInput>(
  inputs: Item[] | AsyncIterable<Item>,
  settings: Settings,
  steps: Steps<Result, Item>,
): Promise<void> {
  const total = Array.isArray(inputs) ? inputs.length : Number.POSITIVE_INFINITY;
  // A language model's answers take far longer than the clipping.
  const count = settings.askModel ? 1 : Math.min(settings.threads ?? total, availableParallelism(), total);
  // The threads' code, like p-map, loads on demand, so that a single page does not wait for it.
  const start = async (): Promise<Threads> => new (await import('./threads.ts')).Threads(count, steps.worker, settings);
  let threads = total > 1 ? await start() : undefined;

  /** Returns the step that has to wait for its turn. */
  async function clipInput(input: Item): Promise<() => Promise<void> | void> {
    const { source, error, notice } = input;
    if (notice) return () => report(notice, source);
    const fail = (reason: unknown): void => steps.fail(input, reason);
    try {
      if (error) throw new Error(error);
      const job = { source: displayName(source), ...(await steps.read(input)) };
      if (!threads && mayFillMemory(job, settings)) threads = await start();
      const result = await (threads ? threads.convert<Result>(job) : steps.convert(job, settings));
      return () => steps.write(input, result).catch(fail);
    } catch (reason) {
      return () => fail(new Error(describeError(reason)));
    }
  }

  const turns =
    total > 1
      ? (await import('p-map')).pMapIterable(inputs, clipInput, { concurrency: count * PAGES_AHEAD_PER_THREAD })
      : (inputs as Item[]).map(clipInput);
  let done = 0;
  for await (const turn of turns) {
    await turn();
    if (total > 1) showProgress(Number.isFinite(total) ? `${++done}/${total} pages` : `${++done} pages`);
  }
  showProgress('');
  await threads?.close();
}
