import { linkableName } from './file-name.ts';
import type { Piece } from './printed.ts';

const SEPARATOR = /[/\\]/;
/** Chromium lets no folder end so, since Windows gives these endings a meaning. */
const SHELL_ENDING = /\.(?=(?:lnk|local|scf|url)$)/i;

/** The names along a path. None is empty or leads upwards, and a page's text is never more than a part of one name. */
export function pathOf(pieces: Piece[]): string[] {
  const names = [{ text: '', isTyped: true }];
  for (const piece of pieces) {
    const isTyped = typeof piece === 'string';
    // A date's format is the pattern's own, so its slashes part folders.
    const parts = isTyped || piece.lastFilter === 'date' ? String(piece).split(SEPARATOR) : [String(piece)];
    for (const [place, text] of parts.entries()) {
      const start = place === 0 ? names.pop() : undefined;
      names.push({ text: (start?.text ?? '') + text, isTyped: isTyped && (start?.isTyped ?? true) });
    }
  }
  // A name that the user typed in full may be that of a folder which exists, so it stays as it is.
  return names
    .map(({ text, isTyped }) => (isTyped ? text.trim() : linkableName(text, '').replace(SHELL_ENDING, '-')))
    .filter((name) => !/^[. ]*$/.test(name));
}
