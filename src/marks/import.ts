import { similarity } from '../recognize/head/text.ts';
import { hash } from '../shared/hash.ts';
import { mergeComments, withEarlierComments } from './changes.ts';
import type { PageMark } from './types.ts';

/** Two comments at least this similar are taken for one comment before and after an edit. */
const REWORDED = 0.5;

/** Merges imported marks into the stored ones. For a mark that is in both, only the comment can change. */
export function withImported(stored: readonly PageMark[], imported: readonly PageMark[]): PageMark[] {
  const byId = new Map(stored.map((mark) => [mark.id, mark]));
  for (const mark of imported) {
    const own = byId.get(mark.id);
    byId.set(mark.id, own && own.comment !== mark.comment ? withLaterComment(own, mark) : (own ?? mark));
  }
  return [...byId.values()];
}

function withLaterComment(own: PageMark, other: PageMark): PageMark {
  const outdates = (one: PageMark, { comment }: PageMark): boolean => one.earlier?.includes(hash(comment)) ?? false;
  if (!other.comment || (own.comment && outdates(own, other))) return own;
  // Without `earlier`, nothing says which wording is newer, so the stored one wins over a rewording.
  const isUnordered = !own.earlier && !other.earlier && !other.comment.startsWith(own.comment);
  if (isUnordered && similarity(own.comment, other.comment) >= REWORDED) return own;
  const comment = outdates(other, own) ? other.comment : mergeComments(own.comment, '', other.comment);
  const replaced = [own.comment, other.comment].filter((each) => each !== comment);
  return withEarlierComments({ ...own, comment }, replaced, other.earlier);
}
