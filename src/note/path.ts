import { linkableName } from './file-name.ts';
import { liquidFault, type Piece, runTemplate } from './liquid.ts';
import { type NoteInput, variablesOf } from './variables.ts';

const SEPARATOR = /[/\\]/;
/** Chromium lets no folder end so, since Windows gives these endings a meaning. */
const SHELL_ENDING = /\.(?=(?:lnk|local|scf|url)$)/i;

/**
 * The names along the path that a pattern such as `Clippings/{{ domain }}` gives. None is empty or leads upwards, and
 * a page's text is never more than a part of one name. Throws a `TemplateError`.
 */
export function renderPath(input: NoteInput, pattern: string): string[] {
  const names = [{ text: '', isTyped: true }];
  for (const piece of run(input, pattern)) {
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

function run(input: NoteInput, pattern: string): Piece[] {
  try {
    return runTemplate(pattern, variablesOf(input));
  } catch (error) {
    throw liquidFault(error as Error);
  }
}
