// Clips a page of an archive. Only the threads load this file.
import { clipHtml } from '../../node/index.ts';
import { type Converted, convert, type Job, optionsFor, outputOf, type Settings } from '../convert.ts';
import { checkIsReadable } from '../readable.ts';

export interface CrawlJob extends Job {
  /** These fields tell two captures of one address apart. */
  record: { id?: string; date?: string };
  isTruncated: boolean;
}

const TRUNCATED = 'The archive holds only a part of this page.';
const NO_BODY = 'No body text was found.';

export async function convertRecord(job: CrawlJob, settings: Settings): Promise<Converted> {
  const { bytes, source, record, isTruncated } = job;
  const own = isTruncated ? [TRUNCATED] : [];
  if (settings.format !== 'json') {
    const converted = await convert(job, settings);
    return { ...converted, warnings: [...own, ...converted.warnings] };
  }
  // Pages with no body are common in a crawl, so in JSON each has its line like any other.
  const clip = clipHtml(bytes, optionsFor(job, settings));
  checkIsReadable(clip);
  const warnings = [...own, ...(clip.markdown.trim() ? [] : [NO_BODY]), ...(clip.warnings ?? [])];
  const result = { record, ...clip, ...(warnings.length > 0 && { warnings }) };
  return outputOf(result, source, settings);
}
