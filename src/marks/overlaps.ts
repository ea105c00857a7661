// Marks that overlap are joined into one quotation, with all their comments.
import { withoutWhitespace } from './page-text.ts';
import type { Mark, TextRange } from './types.ts';

/** Groups the items that overlap. They must be in page order, and an item with no text range stands alone. */
export function overlapping<Item>(
  items: readonly Item[],
  textRangeOf: (item: Item) => TextRange | undefined,
): Item[][] {
  const groups: Item[][] = [];
  let open: Item[] = [];
  let end = -1;
  for (const item of items) {
    const textRange = textRangeOf(item);
    if (textRange && textRange.start < end) open.push(item);
    else groups.push([item]);
    if (textRange && textRange.start >= end) open = groups.at(-1) as Item[];
    end = Math.max(end, textRange?.end ?? -1);
  }
  return groups;
}

export function joinedComments(marks: readonly Mark[]): string {
  return [...new Set(marks.map(({ comment }) => comment).filter(Boolean))].join('\n\n');
}

/**
 * Joins overlapping marks, given in page order, when the page is not at hand. `write` converts plain text to Markdown,
 * since the stored Markdown of two marks cannot be cut and joined.
 */
export function withOverlapsJoined(marks: readonly Mark[], write: (text: string) => string): Mark[] {
  const joined: Mark[] = [];
  for (const mark of marks) {
    const last = joined.at(-1);
    const both = last && join(last, mark, write);
    if (last && both) joined[joined.length - 1] = { ...both, comment: joinedComments([last, mark]) };
    else joined.push(mark);
  }
  return joined;
}

/** The page may have changed between the two marks, so their text must confirm what their positions say. */
function join(one: Mark, other: Mark, write: (text: string) => string): Mark | undefined {
  const [first = '', second = ''] = [one, other].map(({ anchor, text }) => anchor.exact ?? withoutWhitespace(text));
  const shared = first.slice(other.anchor.position - one.anchor.position);
  if (!shared || !second) return undefined;
  if (shared.startsWith(second)) return one;
  if (!second.startsWith(shared)) return undefined;
  if (shared === first) return other;
  // Code, images and formulas would not survive as plain text.
  if ([one, other].some(({ anchor, markdown }) => anchor.exact || /^(?:```|~~~|\|)/m.test(markdown ?? '')))
    return undefined;
  const [repeated = ''] = new RegExp(`^(?:\\s*\\S){${shared.length}}`).exec(other.text) ?? [];
  const text = one.text + other.text.slice(repeated.length);
  return { ...one, text, markdown: write(text) };
}
