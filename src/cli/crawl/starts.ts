// Finds the start of a record by its looks, where a length cannot be trusted.
import { GZIP_START, startsRecord } from './detect.ts';

export function findPlainRecord(bytes: Buffer): number {
  return findRecord(bytes, 'WARC/');
}

export function findPackedRecord(bytes: Buffer): number {
  return findRecord(bytes, GZIP_START);
}

export function findAnyRecord(bytes: Buffer): number {
  const plain = findPlainRecord(bytes);
  const packed = findPackedRecord(plain < 0 ? bytes : bytes.subarray(0, plain));
  return packed < 0 ? plain : packed;
}

function findRecord(bytes: Buffer, start: string | Buffer): number {
  let index = bytes.indexOf(start);
  while (index >= 0 && !startsRecord(bytes.subarray(index))) index = bytes.indexOf(start, index + 1);
  return index;
}
