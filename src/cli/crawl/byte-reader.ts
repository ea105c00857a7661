import { OPENING_LENGTH } from './opening.ts';

/** Returns the first place in `bytes` at which something starts, or -1. It may look `OPENING_LENGTH` bytes past it. */
export type Finder = (bytes: Buffer) => number;

/** Reads a stream by looking ahead and skipping. It holds only the bytes that have been looked at and not skipped. */
export class ByteReader {
  /** The number of bytes that have been skipped. */
  position = 0;
  readonly #chunks: AsyncIterator<Buffer>;
  #held: Buffer = Buffer.alloc(0);

  constructor(stream: AsyncIterable<Buffer>) {
    this.#chunks = stream[Symbol.asyncIterator]();
  }

  /** Returns at least `length` bytes, unless the stream ends before that. */
  async peek(length: number): Promise<Buffer> {
    const chunks = [this.#held];
    for (let size = this.#held.length; size < length; ) {
      const { done, value } = await this.#chunks.next();
      if (done) break;
      chunks.push(value);
      size += value.length;
    }
    if (chunks.length > 1) this.#held = Buffer.concat(chunks);
    return this.#held;
  }

  async isAtEnd(): Promise<boolean> {
    return (await this.peek(1)).length === 0;
  }

  /** Skips up to `length` of the bytes that have been looked at, and returns them. */
  skip(length: number): Buffer {
    const skipped = this.#held.subarray(0, length);
    this.#held = this.#held.subarray(length);
    this.position += skipped.length;
    return skipped;
  }

  /** Puts back the bytes that were skipped last. */
  rewind(skipped: Buffer): void {
    this.#held = Buffer.concat([skipped, this.#held]);
    this.position -= skipped.length;
  }

  /** Skips to what `find` finds, to the position `limit` or to the stream's end, whichever comes first. */
  async skipTo(find: Finder, limit = Number.POSITIVE_INFINITY): Promise<void> {
    while (this.position < limit) {
      const bytes = await this.peek(2 * OPENING_LENGTH);
      const found = find(bytes);
      const isLast = bytes.length < 2 * OPENING_LENGTH;
      const searched = isLast ? bytes.length : bytes.length - OPENING_LENGTH;
      this.skip(Math.min(found >= 0 ? found : searched, limit - this.position));
      if (found >= 0 || isLast) return;
    }
  }
}
