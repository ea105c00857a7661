import { CodedError } from '../../i18n/errors.ts';

/** Returns the file with `text` after a blank line, in the file's own line ends. */
export async function withAppended(file: Blob | undefined, text: string, name: string): Promise<Blob> {
  if (!file) return new Blob([text]);
  const bytes = await file.arrayBuffer();
  let earlier: string;
  try {
    earlier = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new CodedError('folderOtherEncoding', name);
  }
  const gap = earlier && '\n\n'.slice(/\n{0,2}$/.exec(earlier.slice(-4).replaceAll('\r', ''))?.[0].length);
  const added = gap + text;
  // The result refers to `file`. Chromium refuses to read one that has changed on disk, so no other edit is lost.
  return new Blob([file, earlier.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added]);
}
