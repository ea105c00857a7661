// This is the entry point of the threads that `batch.ts` starts.
import { Tinypool } from 'tinypool';
import { type Converted, convert, type Job } from './convert.ts';

export default (job: Job): Promise<Converted> => convert(job, Tinypool.workerData);
