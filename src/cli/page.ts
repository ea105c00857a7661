import { checkInputSize } from '../node/saved/decode.ts';

export interface Page {
  bytes: Uint8Array;
  /** A page that was read from a file has its path. */
  path?: string;
  /** A fetched page has its address after redirects, and the encoding that its header names. */
  url?: string;
  encoding?: string;
  /** The content type or file extension, if it is not one that pages have. */
  otherType?: string;
}

/** Stops reading as soon as the input is too large. */
export async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkInputSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
