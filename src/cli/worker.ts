// This is the entry point of the threads that `batch.ts` starts.
import { Tinypool } from 'tinypool';
import { convert, type Job, type Outcome } from './convert.ts';

export default (job: Job): Promise<Outcome> => convert(job, Tinypool.workerData);
