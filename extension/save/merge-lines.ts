import { diffArrays } from 'diff';

/** Stands for the body in a filled template. */
export const BODY = '\ue002';

export interface Merged {
  note: string;
  /** This is false if the user has edited a line that was to change. */
  isWhole: boolean;
}

/**
 * Makes in an edited note the changes from one filled template to another, except to lines that the user has edited.
 * Nothing is known of the body, so the lines above it are found from the top and those below it from the bottom.
 */
export function mergeLines(note: string, before: string, after: string): Merged {
  const [earlier, later] = [aroundBody(before), aroundBody(after)];
  const lines = note.split('\n');
  const hasHead = applyChanges(lines, earlier.head, later.head);
  const hasTail = applyChanges(lines.reverse(), earlier.tail.reverse(), later.tail.reverse());
  return { note: lines.reverse().join('\n'), isWhole: hasHead && hasTail };
}

function aroundBody(filled: string): { head: string[]; tail: string[] } {
  const lines = filled.split('\n');
  const at = lines.findIndex((line) => line.includes(BODY));
  return at < 0 ? { head: lines, tail: [] } : { head: lines.slice(0, at), tail: lines.slice(at + 1) };
}

/** Changes `lines` in place, and returns whether every change could be made. */
function applyChanges(lines: string[], before: string[], after: string[]): boolean {
  let at = 0;
  let isWhole = true;
  for (const [old, replacement] of changesOf(before, after)) {
    const isBlank = old.join('').trim() === '';
    // A blank line is looked for only where it is expected, since any paragraph has one.
    const start = isBlank ? at : lines.indexOf(old[0] as string, at);
    const isThere = start >= 0 && old.every((line, index) => lines[start + index] === line);
    if (isThere || (isBlank && old !== replacement)) {
      lines.splice(start, isThere ? old.length : 0, ...replacement);
      at = start + replacement.length;
    } else if (old !== replacement) isWhole = false;
  }
  return isWhole;
}

/** Pairs all lines of `before`, in order and in groups as small as can be, with what they become. */
function changesOf(before: string[], after: string[]): [string[], string[]][] {
  const parts = diffArrays(before, after);
  return parts.flatMap(({ added, removed, value }, index): [string[], string[]][] => {
    if (added) return parts[index - 1]?.removed ? [] : [[[], value]];
    if (!removed) return value.map((line) => [line]).map((same) => [same, same]);
    const next = parts[index + 1];
    const replacement = next?.added ? next.value : [];
    if (replacement.length !== value.length) return [[value, replacement]];
    return value.map((line, at) => [[line], replacement.slice(at, at + 1)]);
  });
}
