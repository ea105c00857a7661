import { hash } from '../shared/hash.ts';
import type { PageMark } from './types.ts';

/** A mark before and after a change. A new mark has no `before`, and a removed one has no `after`. */
export interface MarkChange {
  before?: PageMark;
  after?: PageMark;
}

export interface Changed {
  marks: PageMark[];
  /** Applying these changes restores the marks as they were. */
  undo: MarkChange[];
}

const MAX_EARLIER_COMMENTS = 50;

/** A change alters only the fields in which `before` and `after` differ, so another tab's edits survive. */
export function applyChanges(marks: readonly PageMark[], changes: readonly MarkChange[]): Changed {
  const byId = new Map(marks.map((mark) => [mark.id, mark]));
  const undo: MarkChange[] = [];
  for (const change of changes) {
    const { before, after } = change;
    const id = (after ?? before)?.id ?? '';
    const stored = byId.get(id);
    const next = after && stored ? merge(stored, before, after) : isRelink(change) ? undefined : after;
    if (next) byId.set(id, next);
    else byId.delete(id);
    undo.push({ before: next, after: stored });
  }
  return { marks: [...byId.values()], undo: undo.reverse() };
}

export function addressesOf(changes: readonly MarkChange[]): string[] {
  return [...new Set(changes.flatMap(({ before, after }) => (after ?? before)?.address ?? []))];
}

/** Returns the mark with these wordings of its comment recorded as outdated. */
export function withEarlierComments(mark: PageMark, comments: string[], hashes: number[] = []): PageMark {
  const earlier = [...new Set([...(mark.earlier ?? []), ...hashes, ...comments.filter(Boolean).map(hash)])];
  return earlier.length > 0 ? { ...mark, earlier: earlier.slice(-MAX_EARLIER_COMMENTS) } : mark;
}

/** Pith repairs a mark's link by itself, which must not bring back a mark that the user removed in another tab. */
function isRelink({ before, after }: MarkChange): boolean {
  return before !== undefined && after !== undefined && before.fragment !== after.fragment;
}

function merge(stored: PageMark, before: PageMark | undefined, after: PageMark): PageMark {
  const changed = (['color', 'fragment', 'page', 'title'] as const).filter(
    (field) => before && JSON.stringify(before[field]) !== JSON.stringify(after[field]),
  );
  const comment = mergeComments(stored.comment, before?.comment ?? '', after.comment);
  const fields = Object.fromEntries(changed.map((field) => [field, after[field]]));
  return withEarlierComments({ ...stored, ...fields, comment }, [], after.earlier);
}

/** If both sides have edited the comment, both texts are kept, the later one as a new paragraph. */
export function mergeComments(stored: string, before: string, after: string): string {
  if (stored === before) return after;
  if (before && stored.endsWith(`\n\n${before}`)) return stored.slice(0, -before.length) + after;
  if (after === before || stored.startsWith(after) || stored.endsWith(`\n\n${after}`)) return stored;
  return after.startsWith(stored) ? after : `${stored}\n\n${after}`;
}
