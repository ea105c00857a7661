import type { Mark } from './types.ts';

/** One mark on either side of a step. A new one has no `before`, and a removed one no `after`. */
export interface MarkChange {
  before?: Mark;
  after?: Mark;
}

export interface Changed {
  marks: Mark[];
  /** The changes that take these back. */
  undo: MarkChange[];
}

/** Each change alters only what its two sides differ in, so what another tab did meanwhile stays. */
export function applyChanges(marks: readonly Mark[], changes: readonly MarkChange[]): Changed {
  const byId = new Map(marks.map((mark) => [mark.id, mark]));
  const undo: MarkChange[] = [];
  for (const { before, after } of changes) {
    const id = (after ?? before)?.id ?? '';
    const stored = byId.get(id);
    const next = after && stored ? merge(stored, before, after) : after;
    if (next) byId.set(id, next);
    else byId.delete(id);
    undo.push({ before: next, after: stored });
  }
  return { marks: [...byId.values()], undo: undo.reverse() };
}

function merge(stored: Mark, before: Mark | undefined, after: Mark): Mark {
  const color = before && before.color !== after.color ? after.color : stored.color;
  return { ...stored, color, comment: mergeComments(stored.comment, before?.comment ?? '', after.comment) };
}

/** Where both sides have written, both texts are kept, the later one as a paragraph after the other. */
function mergeComments(stored: string, before: string, after: string): string {
  if (stored === before) return after;
  if (before && stored.endsWith(`\n\n${before}`)) return stored.slice(0, -before.length) + after;
  if (after === before || stored.startsWith(after) || stored.endsWith(`\n\n${after}`)) return stored;
  return after.startsWith(stored) ? after : `${stored}\n\n${after}`;
}
