import { linkableName } from './file-name.ts';
import type { OutputPart } from './output.ts';

const SEPARATOR = /[/\\]/;
/** Chromium refuses a folder with one of these extensions, because Windows gives them a meaning. */
const SHELL_EXTENSION = /\.(?=(?:lnk|local|scf|url)$)/i;

/** Splits a pattern's output into folder names. No name is empty or `..`, and a page's text never starts a folder. */
export function pathOf(parts: OutputPart[]): string[] {
  const names = [{ text: '', isLiteral: true }];
  for (const part of parts) {
    const isLiteral = typeof part === 'string';
    // The author wrote a date's format, so its slashes separate folders.
    const texts = isLiteral || part.origin.lastFilter === 'date' ? String(part).split(SEPARATOR) : [String(part)];
    for (const [index, text] of texts.entries()) {
      const start = index === 0 ? names.pop() : undefined;
      names.push({ text: (start?.text ?? '') + text, isLiteral: isLiteral && (start?.isLiteral ?? true) });
    }
  }
  // A name that the user typed in full may name an existing folder, so it stays as it is.
  return names
    .map(({ text, isLiteral }) => (isLiteral ? text.trim() : linkableName(text, '').replace(SHELL_EXTENSION, '-')))
    .filter((name) => !/^[. ]*$/.test(name));
}
