// Looks at the first bytes of an input without using them up.
import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';

export const OPENING_LENGTH = 1024;

/** A pipe can be read only once, so each that has been looked at waits here for its reader. */
const pipes = new Map<string, AsyncIterable<Buffer>>();

/** Returns all the bytes of a file, or of standard input for `-`. */
export function openStream(source: string): AsyncIterable<Buffer> {
  return pipes.get(source) ?? (source === '-' ? process.stdin : createReadStream(source));
}

/** Tells whether an input's opening passes `test`. A slow pipe is read no further than it takes to pass. */
export async function opensWith(source: string, test: (opening: Buffer) => boolean): Promise<boolean> {
  if (source !== '-' && statSync(source).isFile()) return test(openingOfFile(source));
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

/** This is synchronous, since a batch of thousands of named files would otherwise start seconds later. */
function openingOfFile(path: string): Buffer {
  const [file, opening] = [openSync(path, 'r'), Buffer.alloc(OPENING_LENGTH)];
  try {
    return opening.subarray(0, readSync(file, opening));
  } finally {
    closeSync(file);
  }
}

async function* rejoined(opening: Buffer, rest: AsyncIterator<Buffer>): AsyncGenerator<Buffer> {
  yield opening;
  yield* { [Symbol.asyncIterator]: () => rest };
}
