import pLimit from 'p-limit';
import pTimeout from 'p-timeout';

/** Runs jobs one at a time in a worker. Ending the worker is the only way to stop a regular expression. */
export class Sandbox<Job, Result> {
  readonly #create: () => Worker;
  readonly #milliseconds: number;
  readonly #queue = pLimit(1);
  #worker: Worker | undefined;

  /** The worker's script must call `serve`. */
  constructor(create: () => Worker, milliseconds: number) {
    this.#create = create;
    this.#milliseconds = milliseconds;
  }

  /** Resolves to undefined if the job timed out. */
  run(job: Job): Promise<Result | undefined> {
    return this.#queue(() => this.#runNow(job));
  }

  async #runNow(job: Job): Promise<Result | undefined> {
    // The worker's startup does not count toward the time limit.
    const worker = this.#worker ?? this.#create();
    if (!this.#worker) await nextMessage(worker);
    this.#worker = undefined;
    worker.postMessage(job);
    const result = await pTimeout(nextMessage<Result>(worker), { milliseconds: this.#milliseconds, message: false });
    if (result === undefined) worker.terminate();
    else this.#worker = worker;
    return result;
  }
}

function nextMessage<Data>(worker: Worker): Promise<Data> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}

export function serve<Job>(work: (job: Job) => unknown): void {
  addEventListener('message', async ({ data }: MessageEvent<Job>) => postMessage(await work(data)));
  postMessage('ready');
}
