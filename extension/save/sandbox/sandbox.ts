/** Runs jobs one at a time in a worker. Ending the worker is the only way to stop a regular expression. */
export class Sandbox<Job, Result> {
  readonly #create: () => Worker;
  readonly #milliseconds: number;
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();

  /** The worker's script calls `serve`. */
  constructor(create: () => Worker, milliseconds: number) {
    this.#create = create;
    this.#milliseconds = milliseconds;
  }

  /** Gives nothing if the job ran out of time. */
  run(job: Job): Promise<Result | undefined> {
    const running = this.#last.then(() => this.#runNow(job));
    this.#last = running.catch(() => undefined);
    return running;
  }

  async #runNow(job: Job): Promise<Result | undefined> {
    // The time that a worker takes to start is not the job's.
    const worker = this.#worker ?? this.#create();
    if (!this.#worker) await nextMessage(worker);
    this.#worker = undefined;
    worker.postMessage(job);
    const result = await nextMessage<Result>(worker, this.#milliseconds);
    if (result === undefined) worker.terminate();
    else this.#worker = worker;
    return result;
  }
}

function nextMessage<Message>(worker: Worker, milliseconds?: number): Promise<Message | undefined> {
  return new Promise((resolve, reject) => {
    const timer = milliseconds && setTimeout(resolve, milliseconds);
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}

export function serve<Job>(work: (job: Job) => unknown): void {
  addEventListener('message', async ({ data }: MessageEvent<Job>) => postMessage(await work(data)));
  postMessage('ready');
}
