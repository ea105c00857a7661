import { strToU8, type Zippable, zipSync } from 'fflate';

/** Text is compressed. Bytes are images, which are compressed already. */
export function zip(files: [path: string, content: string | Uint8Array][]): Blob {
  const entries: Zippable = {};
  for (const [path, content] of files) {
    entries[path] = typeof content === 'string' ? strToU8(content) : [content, { level: 0 }];
  }
  return new Blob([zipSync(entries) as BlobPart], { type: 'application/zip' });
}
