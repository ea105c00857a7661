import { checkInputSize } from '../node/saved/decode.ts';

export interface Page {
  bytes: Uint8Array;
  /** For a fetched page: its address after redirects, and the encoding in its header. */
  url?: string;
  encoding?: string;
  /** Its content type or its file's ending, if that is not a page's. */
  otherType?: string;
}

/** Stops reading as soon as the input is too large. */
export async function collect(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkInputSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
