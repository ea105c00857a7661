// This is the entry point of the threads that `batch.ts` starts.
import { Tinypool } from 'tinypool';
import { convert, type Job, type Settings } from './convert.ts';
import { isBookFormat } from './formats.ts';

export default async function work(job: Job): Promise<unknown> {
  const settings: Settings = Tinypool.workerData;
  if (!isBookFormat(settings.format)) return convert(job, settings);
  return (await import('./book/article.ts')).readArticle(job, settings);
}
