import { parentPort, workerData } from 'node:worker_threads';
import { convert, type Job } from './convert.ts';

parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await convert(job, workerData)));
