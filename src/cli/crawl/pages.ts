// Lists the pages of an archive as the inputs of a batch.
import type { BatchInput } from '../batch.ts';
import { describeError, displayName } from '../terminal.ts';
import type { CrawlJob } from './convert.ts';
import { openStream } from './opening.ts';
import { readRecords, type WarcRecord } from './records.ts';
import { pageIn } from './response.ts';

/** `source` is the archive. */
export interface CrawlInput extends BatchInput {
  /** The record's number and address, for messages. */
  place?: string;
  job?: CrawlJob;
}

/** Gives each page and each record that cannot be read, and at last the count of all records. */
export async function* pagesOf(source: string): AsyncGenerator<CrawlInput> {
  const counts = { records: 0, pages: 0, unreadable: 0 };
  const skipped = new Map<string, number>();
  let isArchive = false;
  try {
    for await (const record of readRecords(openStream(source))) {
      isArchive ||= record.fields.size > 0;
      const input = inputOf(record, ++counts.records);
      if (typeof input === 'string') skipped.set(input, (skipped.get(input) ?? 0) + 1);
      else {
        counts[input.job ? 'pages' : 'unreadable']++;
        yield { source, ...input };
      }
    }
    if (counts.records === 0) throw new Error('The input is empty.');
    if (isArchive) yield { source, notice: summaryOf(counts, skipped) };
  } catch (error) {
    yield { source, error: describeError(error) };
  }
}

/** Returns a string for a record that is skipped. */
function inputOf(record: WarcRecord, number: number): Omit<CrawlInput, 'source'> | string {
  // WARC 1.0 puts an address in angle brackets, though few writers besides wget do.
  const field = (name: string): string | undefined => record.fields.get(name)?.replace(/^<(.*)>$/s, '$1');
  const address = displayName(field('warc-target-uri') ?? '');
  const place = address ? `record ${number}, ${address}` : `record ${number}`;
  if ('damage' in record) return { place, error: record.damage };
  try {
    const page = pageIn(record, address);
    if (typeof page === 'string') return page;
    const url = URL.canParse(address) ? address : undefined;
    const names = { id: field('warc-record-id'), date: field('warc-date') };
    return { place, job: { ...page, source: address, url, record: names } };
  } catch (error) {
    return { place, error: describeError(error) };
  }
}

/** The Spark example takes this line as proof that an archive was read to its end. */
function summaryOf(counts: Record<'records' | 'pages' | 'unreadable', number>, skipped: Map<string, number>): string {
  const { records, pages, unreadable } = counts;
  const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  const kinds = [...skipped].map(([kind, count]) => `${count} ${kind}`).join(', ');
  const rest = `${unreadable} unreadable, ${records - pages - unreadable} skipped${kinds && ` (${kinds})`}`;
  return `Read ${plural(records, 'record')}: ${plural(pages, 'page')}, ${rest}.`;
}
