// This is the entry point of the threads that `threads.ts` starts.
import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import type { AskModel } from '../clip-note.ts';
import { convert, type Job, type Settings } from './convert.ts';
import type { CrawlJob } from './crawl/convert.ts';
import { isBookFormat } from './formats.ts';

export interface Task {
  job: Job | CrawlJob;
  /** With `--model`, the main thread answers the prompts that are sent to this port. */
  model?: MessagePort;
}

export default async function work({ job, model }: Task): Promise<unknown> {
  const settings: Settings = { ...Tinypool.workerData, askModel: model && askThrough(model) };
  if ('record' in job) return (await import('./crawl/convert.ts')).convertRecord(job, settings);
  if (!isBookFormat(settings.format)) return convert(job, settings);
  return (await import('./book/article.ts')).readArticle(job, settings);
}

function askThrough(port: MessagePort): AskModel {
  return async (...question) => {
    port.postMessage(question);
    const [answer] = await once(port, 'message');
    if (answer instanceof Error) throw answer;
    return answer;
  };
}
