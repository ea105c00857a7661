// Unpacks gzip one member at a time (RFC 1952). Node's own stream cannot go on after a damaged member.
import { crc32, createInflateRaw } from 'node:zlib';
import type { ByteReader } from './byte-reader.ts';
import { GZIP_START, isGzip } from './detect.ts';
import { OPENING_LENGTH } from './opening.ts';
import { findPackedRecord } from './starts.ts';

export const CUT_OFF = 'The archive is cut off.';

const HEADER_LENGTH = 10;
const TRAILER_LENGTH = 8;
const FLAGS = { checksum: 2, extra: 4, name: 8, comment: 16 };
/** zlib drops its last output when it fails, so a small first step saves the header that names the record. */
const FIRST_STEP = 512;
/** A step's output is held whole, and can be a thousand times its size. */
const STEP = 32 * 1024;
/** Damaged data may be read past its end before zlib notices, so this many steps are kept to be searched again. */
const KEPT_STEPS = 32;
/** A record's closing line ends wait for the checksum, so that a record with wrong bytes never looks whole. */
const WITHHELD_LENGTH = 4;

/** The content of the members that follow each other in `input`. It ends early at one that is damaged. */
export class GzipMembers {
  /** Why the content ended early. `input` is then at the next member that starts a record. */
  damage: string | undefined;
  readonly #input: ByteReader;
  #recent: Buffer[] = [];

  constructor(input: ByteReader) {
    this.#input = input;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer> {
    const input = this.#input;
    while (isGzip(await input.peek(GZIP_START.length))) {
      const start = input.position;
      const problem = yield* this.#readMember();
      if (!problem) continue;
      input.rewind(Buffer.concat(this.#recent).subarray(1));
      await input.skipTo(findPackedRecord);
      const isLast = await input.isAtEnd();
      this.damage =
        isLast && problem === 'cut'
          ? CUT_OFF
          : `The compressed data from byte ${start} ${isLast ? 'to the end' : `to ${input.position}`} is damaged.`;
      return;
    }
  }

  async *#readMember(): AsyncGenerator<Buffer, 'cut' | 'damaged' | undefined> {
    this.#recent = [];
    await this.#skipHeader();
    const output: Buffer[] = [];
    const inflater = createInflateRaw().on('data', (chunk: Buffer) => output.push(chunk));
    let checksum = 0;
    let withheld: Buffer = Buffer.alloc(0);
    for (let step = FIRST_STEP, isOver = false; !isOver; step = STEP) {
      const bytes = (await this.#input.peek(1)).subarray(0, step);
      if (bytes.length === 0) return 'cut';
      const before = inflater.bytesWritten;
      // zlib does not call back after an error.
      const error = await new Promise((resolve) =>
        inflater.removeAllListeners('error').on('error', resolve).write(bytes, resolve),
      );
      isOver = (await this.#take(inflater.bytesWritten - before)).length < bytes.length;
      for (const chunk of output) checksum = crc32(chunk, checksum);
      const content = Buffer.concat([withheld, ...output.splice(0)]);
      withheld = content.subarray(-WITHHELD_LENGTH);
      yield content.subarray(0, -WITHHELD_LENGTH);
      if (error) return 'damaged';
    }
    inflater.close();
    const trailer = await this.#take(TRAILER_LENGTH);
    if (trailer.length < TRAILER_LENGTH) return 'cut';
    if (trailer.readUInt32LE() !== checksum) return 'damaged';
    yield withheld;
    return undefined;
  }

  async #skipHeader(): Promise<void> {
    const flags = (await this.#take(HEADER_LENGTH))[GZIP_START.length] ?? 0;
    if (flags & FLAGS.extra) {
      const [low = 0, high = 0] = await this.#take(2);
      await this.#take(low + 256 * high);
    }
    for (const text of [FLAGS.name, FLAGS.comment])
      if (flags & text) await this.#take((await this.#input.peek(OPENING_LENGTH)).indexOf(0) + 1);
    if (flags & FLAGS.checksum) await this.#take(2);
  }

  async #take(length: number): Promise<Buffer> {
    await this.#input.peek(length);
    const bytes = this.#input.skip(length);
    if (this.#recent.push(bytes) > KEPT_STEPS) this.#recent.shift();
    return bytes;
  }
}
