import type { Zippable } from 'fflate';

/** Debian's `unzip` reads the names of files that come from DOS in an old code page, whatever their flags say. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 0x10000 };

/** Text is compressed. Bytes are images, which are compressed already. */
export async function zip(files: (readonly [path: string, content: string | Uint8Array])[]): Promise<Blob> {
  // Only a task's tab makes zips, so nothing else loads this.
  const { strToU8, zipSync } = await import('fflate');
  const entries: Zippable = {};
  for (const [path, content] of files) {
    entries[path] = typeof content === 'string' ? strToU8(content) : [content, { level: 0 }];
  }
  return new Blob([zipSync(entries, FROM_UNIX) as BlobPart], { type: 'application/zip' });
}
