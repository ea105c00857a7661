// Takes the page out of a record, as a browser would have got it.
import { checkInputSize } from '../../node/saved/decode.ts';
import { readSource } from '../../node/saved/source.ts';
import type { Page } from '../page.ts';
import { readContentType } from '../web/content.ts';
import { decodeBody } from './body.ts';
import { type Header, readHeader } from './header.ts';
import type { WholeRecord } from './records.ts';

export interface RecordedPage extends Page {
  /** Whether the crawler kept only a part of the page. */
  isTruncated: boolean;
}

/** The other types are counted together, so that an archive cannot make the count grow without end. */
const RECORD_TYPES = ['warcinfo', 'request', 'metadata', 'resource', 'revisit', 'conversion', 'continuation'];
/** A server may send a page under one of these types, or under none. Its content then decides. */
const VAGUE_TYPE = /^(?:(?:application|text)\/xml|(?:application|unknown)\/unknown)$/i;
const STATUS_LINE = /^HTTP\/[\d.]+ +(\d{3})/i;
/** These statuses of success come with no body, or with only a range of it. */
const WITHOUT_PAGE = [204, 205, 206];
const NOT_HTML = 'not HTML';

/** Returns a record's page, or else what the record is counted as. Throws if its page cannot be read. */
export function pageIn(record: WholeRecord, address: string): RecordedPage | string {
  const type = record.fields.get('warc-type')?.toLowerCase() ?? '';
  const isOnWeb = /^https?:/i.test(address);
  // A resource is a file that was stored with no HTTP header, so its own header has its type.
  if (type === 'resource' && isOnWeb) return pageOf(record, record.fields, 0);
  if (type !== 'response') return RECORD_TYPES.includes(type) ? type : 'other';
  if (!address) throw new Error('The record has no address.');
  if (!isOnWeb) return NOT_HTML;
  // An interim response, such as 100 Continue, comes before the real one.
  for (let start = 0; ; ) {
    const { firstLine, fields, length } = readHeader(record.block.subarray(start));
    const status = Number(STATUS_LINE.exec(firstLine)?.[1]);
    if (!status) throw new Error('The response has no HTTP header.');
    if (status >= 400) return 'HTTP error';
    if (status >= 300) return 'redirect';
    if (status === 101 || WITHOUT_PAGE.includes(status)) return NOT_HTML;
    if (!length) throw new Error("The response's HTTP header is cut off.");
    start += length;
    if (status >= 200) return pageOf(record, fields, start);
  }
}

/** `fields` describe the body, which is the record's block from `start` on. */
function pageOf(record: WholeRecord, fields: Header['fields'], start: number): RecordedPage | string {
  const contentType = fields.get('content-type') ?? '';
  const { encoding, otherType } = readContentType(contentType);
  if (otherType && !VAGUE_TYPE.test(otherType)) return NOT_HTML;
  const isCalledHtml = !otherType && /html/i.test(contentType);
  try {
    checkInputSize(record.length - start);
    const isMarked = record.fields.has('warc-truncated') || record.fields.has('warc-segment-number');
    const { bytes, isWhole } = decodeBody(record.block.subarray(start), fields, !isMarked);
    if (!isCalledHtml) readSource(bytes, encoding, true);
    // A view would take all of the reader's buffer to its thread.
    return { bytes: new Uint8Array(bytes), encoding, isTruncated: !isWhole };
  } catch (error) {
    if (isCalledHtml) throw error;
    return NOT_HTML;
  }
}
