// Splits a WARC file (ISO 28500) into its records, and finds the next one after damage.
import { MAX_INPUT_BYTES } from '../../node/saved/decode.ts';
import { ByteReader } from './byte-reader.ts';
import { GZIP_START, isGzip, startsRecord } from './detect.ts';
import { CUT_OFF, GzipMembers } from './gzip.ts';
import { type Header, MAX_HEADER_LENGTH, readHeader } from './header.ts';
import { OPENING_LENGTH } from './opening.ts';
import { findAnyRecord, findPlainRecord } from './starts.ts';

export interface WholeRecord {
  fields: Header['fields'];
  /** The record's content. Of a longer one, only the first `MAX_BLOCK_LENGTH` bytes are here. */
  block: Buffer;
  length: number;
}

interface DamagedRecord {
  /** These are the fields that could be read. */
  fields: Header['fields'];
  damage: string;
}

export type WarcRecord = WholeRecord | DamagedRecord;

/** The largest page fits in this, with its HTTP header. */
const MAX_BLOCK_LENGTH = MAX_INPUT_BYTES + MAX_HEADER_LENGTH;
const RECORD_END = '\r\n\r\n';
/** Line ends part the records, and some storage fills a file up with zeros. */
const PADDING = Buffer.from('\r\n\0');
const WRONG_LENGTH = "The record's Content-Length is wrong.";

export function readRecords(stream: AsyncIterable<Buffer>): AsyncGenerator<WarcRecord> {
  return recordsIn(new ByteReader(stream));
}

/** `members` is what `input` reads, if that has been unpacked. */
async function* recordsIn(input: ByteReader, members?: GzipMembers): AsyncGenerator<WarcRecord> {
  while (await skipPadding(input)) {
    if (!members && isGzip(await input.peek(GZIP_START.length))) {
      const packed = new GzipMembers(input);
      yield* recordsIn(new ByteReader(packed), packed);
      continue;
    }
    const record = await readRecord(input, members);
    if ('damage' in record) {
      await input.skipTo(members ? findPlainRecord : findAnyRecord);
      // The content ends in a damaged member, so that is what is wrong with its last record.
      if (await input.isAtEnd()) return yield { ...record, damage: members?.damage ?? record.damage };
      if (record.damage === CUT_OFF) record.damage = WRONG_LENGTH;
    }
    yield record;
  }
  if (members?.damage) yield { fields: new Map(), damage: members.damage };
}

/** Returns false at the end of the input. */
async function skipPadding(input: ByteReader): Promise<boolean> {
  while (!(await input.isAtEnd())) {
    const bytes = await input.peek(1);
    const index = bytes.findIndex((byte) => !PADDING.includes(byte));
    input.skip(index < 0 ? bytes.length : index);
    if (index >= 0) return true;
  }
  return false;
}

/** After a damaged record, `input` is past its start, and not past the start of any other. */
async function readRecord(input: ByteReader, members?: GzipMembers): Promise<WarcRecord> {
  const { fields, length: headerLength } = await peekHeader(input);
  const length = Number(/^\d+$/.exec(fields.get('content-length') ?? '')?.[0]);
  const opening = await input.peek(1);
  if (!startsRecord(opening)) {
    input.skip(1);
    return { fields: new Map(), damage: 'The data is not a WARC record.' };
  }
  // A header that breaks off runs into the next record's, and then has two types.
  if (!headerLength || Number.isNaN(length) || !/^[\w-]+$/.test(fields.get('warc-type') ?? '')) {
    input.skip(1);
    const next = findPlainRecord(opening.subarray(1));
    const own = next < 0 ? fields : readHeader(opening.subarray(0, 1 + next)).fields;
    return { fields: own, damage: headerLength ? "The record's header is damaged." : CUT_OFF };
  }
  input.skip(headerLength);
  const end = input.position + length;
  const kept = Math.min(length, MAX_BLOCK_LENGTH);
  const block = (await input.peek(kept)).subarray(0, kept);
  // If the length is too great, it covers other records. A long block is therefore dropped only up to the first.
  await input.skipTo(findPlainRecord, end - MAX_BLOCK_LENGTH);
  const left = end - input.position;
  if (left > MAX_BLOCK_LENGTH || (await input.peek(left)).length < left) return { fields, damage: CUT_OFF };
  if (!(await endsAt(input, left, members))) return { fields, damage: WRONG_LENGTH };
  input.skip(left);
  return { fields, block, length };
}

async function peekHeader(input: ByteReader): Promise<Header> {
  for (let wanted = 1; ; ) {
    const bytes = await input.peek(wanted);
    const header = readHeader(bytes);
    if (header.length || bytes.length < wanted || bytes.length >= MAX_HEADER_LENGTH) return header;
    wanted = bytes.length + 1;
  }
}

/** Some writers close a record with fewer line ends than the standard's two, so the next record's start counts too. */
async function endsAt(input: ByteReader, end: number, members?: GzipMembers): Promise<boolean> {
  const next = end + RECORD_END.length;
  if ((await input.peek(next)).toString('latin1', end, next) === RECORD_END)
    return !(members && (await runsIntoDamage(input, next, members)));
  const after = (await input.peek(end + OPENING_LENGTH)).subarray(end, end + OPENING_LENGTH);
  const isLast = after.length < OPENING_LENGTH && after.every((byte) => PADDING.includes(byte));
  return startsRecord(after) || (isLast && !members?.damage);
}

/** A damaged member may unpack to more than its record, and have line ends by chance where that should close. */
async function runsIntoDamage(input: ByteReader, start: number, members: GzipMembers): Promise<boolean> {
  const held = (await input.peek(start)).subarray(start);
  if (held.length === 0 || startsRecord(held)) return false;
  const ahead = (await input.peek(start + MAX_HEADER_LENGTH)).subarray(start);
  return members.damage !== undefined && findPlainRecord(ahead) < 0;
}
