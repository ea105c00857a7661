import type { Zippable } from 'fflate';

/** Text is compressed. Bytes are images, which are compressed already. */
export async function zip(files: [path: string, content: string | Uint8Array][]): Promise<Blob> {
  // The popup lists every destination, and should not have to load this for it.
  const { strToU8, zipSync } = await import('fflate');
  const entries: Zippable = {};
  for (const [path, content] of files) {
    entries[path] = typeof content === 'string' ? strToU8(content) : [content, { level: 0 }];
  }
  return new Blob([zipSync(entries) as BlobPart], { type: 'application/zip' });
}
