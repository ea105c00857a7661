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
  let isBlocked = false;
  // A blank line is found only where it is expected, since any paragraph has one.
  const find = ([first = '', ...rest]: string[]): number => {
    const start = first.trim() ? lines.indexOf(first, at) : lines[at] === first ? at : -1;
    return rest.every((line, index) => lines[start + 1 + index] === line) ? start : -1;
  };
  for (const { added, removed, value } of diffArrays(before, after)) {
    if (removed) {
      const start = find(value);
      isBlocked = start < 0 && value.join('').trim() !== '';
      isWhole &&= !isBlocked;
      if (start < 0) continue;
      lines.splice(start, value.length);
      at = start;
    } else if (added) {
      if (isBlocked) continue;
      lines.splice(at, 0, ...value);
      at += value.length;
    } else {
      isBlocked = false;
      for (const line of value) at = find([line]) + 1 || at;
    }
  }
  return isWhole;
}
