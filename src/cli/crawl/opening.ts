// Looks at the first bytes of an input without using them up.
import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';

export const OPENING_LENGTH = 1024;

/** A pipe can be read only once, so each that has been looked at waits here for its reader. */
const pipes = new Map<string, AsyncIterable<Buffer>>();

/** Returns all the bytes of a file, or of standard input for `-`. */
export function openStream(source: string): AsyncIterable<Buffer> {
  return pipes.get(source) ?? (source === '-' ? process.stdin : createReadStream(source));
}

/** Tells whether an input's opening passes `test`. A slow pipe is read no further than it takes to pass. */
export async function opensWith(source: string, test: (opening: Buffer) => boolean): Promise<boolean> {
  if (source !== '-' && (await stat(source)).isFile()) {
    const file = await open(source);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(OPENING_LENGTH)).finally(() => file.close());
    return test(buffer.subarray(0, bytesRead));
  }
  const rest = openStream(source)[Symbol.asyncIterator]();
  let opening = Buffer.alloc(0);
  while (opening.length < OPENING_LENGTH && !test(opening)) {
    const { done, value } = await rest.next();
    if (done) break;
    opening = Buffer.concat([opening, value]);
  }
  pipes.set(source, rejoined(opening, rest));
  return test(opening);
}

async function* rejoined(opening: Buffer, rest: AsyncIterator<Buffer>): AsyncGenerator<Buffer> {
  yield opening;
  yield* { [Symbol.asyncIterator]: () => rest };
}
