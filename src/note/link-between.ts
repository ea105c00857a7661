import { escapeUrl } from '../markdown/escape.ts';

/** Returns the relative link from a note to a file. Non-Latin letters stay unescaped, so that it is readable. */
export function linkBetween(notePath: readonly string[], filePath: readonly string[]): string {
  const folder = notePath.slice(0, -1);
  const parting = folder.findIndex((name, depth) => name !== filePath[depth]);
  const shared = parting < 0 ? folder.length : parting;
  const encode = (name: string): string => escapeUrl(name.replace(/[%#?:$]/g, encodeURIComponent));
  return [...folder.slice(shared).map(() => '..'), ...filePath.slice(shared).map(encode)].join('/');
}
