// Clips pages in threads. A page that runs out of memory ends only its own thread, so the command can report it.
import { MessageChannel } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import type { AskModel } from '../clip-note.ts';
import type { Job, Settings } from './convert.ts';
import { outOfMemory } from './memory.ts';
import { describeError, report } from './terminal.ts';
import type { Task } from './worker.ts';

export class Threads {
  readonly #pool: Tinypool;
  readonly #worker: string;
  readonly #askModel: AskModel | undefined;

  /** `worker` is the address of the built `worker.ts`. */
  constructor(count: number, worker: string, { askModel, ...workerData }: Settings) {
    this.#worker = worker;
    this.#askModel = askModel;
    try {
      // When a page kills its thread, Tinypool replaces threads only up to `minThreads`.
      this.#pool = new Tinypool({ minThreads: count, maxThreads: count, workerData }).on('error', exitWithoutThreads);
    } catch (error) {
      exitWithoutThreads(error);
    }
  }

  async convert<Result>(job: Job): Promise<Result> {
    const channel = this.#askModel && channelTo(this.#askModel);
    const task: Task = { job, model: channel?.port2 };
    try {
      // Naming the worker's file here makes a failure to load it this page's error, and not the pool's.
      return await this.#pool.run(task, { filename: this.#worker, transferList: channel && [channel.port2] });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory() : error;
    } finally {
      channel?.port1.close();
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

/** The language model is asked from the main thread alone, which counts its failures and sets the exit code. */
function channelTo(askModel: AskModel): MessageChannel {
  const channel = new MessageChannel();
  channel.port1.on('message', async (question: Parameters<AskModel>) => {
    channel.port1.postMessage(await askModel(...question).catch((error: unknown) => new Error(describeError(error))));
  });
  return channel;
}

/** Tinypool does not replace a thread that fails to start, so the pages in its queue would wait forever. */
function exitWithoutThreads(error: unknown): never {
  report(`A thread could not start: ${describeError(error)}`);
  process.exit(1);
}
