import { hash } from '../shared/hash.ts';
import type { Mark, PageMark } from './types.ts';

/** One mark on either side of a step. A new one has no `before`, and a removed one no `after`. */
export interface MarkChange {
  before?: PageMark;
  after?: PageMark;
}

export interface Changed {
  marks: PageMark[];
  /** The changes that take these back. */
  undo: MarkChange[];
}

const MOST_EARLIER_COMMENTS = 50;

/** Each change alters only what its two sides differ in, so what another tab did meanwhile stays. */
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

/** The mark, knowing these wordings of its comment to be outdated. */
export function withEarlier<Some extends Mark>(mark: Some, comments: string[], hashes: number[] = []): Some {
  const earlier = [...new Set([...(mark.earlier ?? []), ...hashes, ...comments.filter(Boolean).map(hash)])];
  return earlier.length > 0 ? { ...mark, earlier: earlier.slice(-MOST_EARLIER_COMMENTS) } : mark;
}

/** Pith mends a link unasked, which must not bring back a mark that the user has removed in another tab. */
function isRelink({ before, after }: MarkChange): boolean {
  return before !== undefined && after !== undefined && before.fragment !== after.fragment;
}

function merge(stored: PageMark, before: PageMark | undefined, after: PageMark): PageMark {
  const changed = (['color', 'fragment', 'page', 'title'] as const).filter(
    (field) => before && JSON.stringify(before[field]) !== JSON.stringify(after[field]),
  );
  const comment = mergeComments(stored.comment, before?.comment ?? '', after.comment);
  const fields = Object.fromEntries(changed.map((field) => [field, after[field]]));
  return withEarlier({ ...stored, ...fields, comment }, [], after.earlier);
}

/** Where both sides have written, both texts are kept, the later one as a paragraph after the other. */
export function mergeComments(stored: string, before: string, after: string): string {
  if (stored === before) return after;
  if (before && stored.endsWith(`\n\n${before}`)) return stored.slice(0, -before.length) + after;
  if (after === before || stored.startsWith(after) || stored.endsWith(`\n\n${after}`)) return stored;
  return after.startsWith(stored) ? after : `${stored}\n\n${after}`;
}
