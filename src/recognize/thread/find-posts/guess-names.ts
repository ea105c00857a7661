import { textsOf } from '../../../snapshot/text.ts';
import { contains, upFrom } from '../markup.ts';
import { nameIn } from '../names-and-dates/names.ts';
import type { CandidatePost, NameOrDate, PostGroup } from '../types.ts';

const MAX_NAME_WORDS = 4;

/** Where the markup identifies no name, guesses a short text that not every post has, preferring a prominent one. */
export function guessMissingNames({ posts }: PostGroup): void {
  const guesses = posts.map((post) => (post.name?.strength ? [] : shortTexts(post)));
  const counts = new Map<string, number>();
  for (const names of guesses)
    for (const value of new Set(names.map((name) => name.value))) counts.set(value, (counts.get(value) ?? 0) + 1);
  posts.forEach((post, place) => {
    const isDistinct = ({ value }: NameOrDate): boolean => counts.get(value) !== posts.length;
    const distinct = posts.length === 1 ? guesses[place] : guesses[place]?.filter(isDistinct);
    post.name ??= distinct?.find(standsOut) ?? distinct?.[0];
  });
}

function standsOut({ element }: NameOrDate): boolean {
  const isBold = Boolean(textsOf(element)[0]?.font.bold);
  return isBold || upFrom(element, 2).some(({ tag }) => /^(?:a|b|strong|cite|h\d)$/.test(tag));
}

function shortTexts({ blocks, textRoots, date }: CandidatePost): NameOrDate[] {
  const [textRoot] = textRoots;
  const hasDateInText = textRoot !== undefined && contains(textRoot, date?.node);
  // A name comes before the text, or shares a line with the date.
  const lines = blocks.filter(
    ({ index }, place) =>
      index === date?.block || index < (textRoot?.firstBlock ?? 0) || (hasDateInText && place === 0),
  );
  return lines.flatMap(({ index, texts }) =>
    texts.flatMap((node) => {
      const { parent, text } = node;
      const value = parent.tag === 'button' || text.length > 80 ? '' : nameIn(text);
      const isInitial = value.length === 1 && value < '\u0800';
      if (!value || isInitial || value.split(' ').length > MAX_NAME_WORDS || /[a-z]{3}\.$/.test(value)) return [];
      const isWhole = !parent.isBlock && parent.textLength === text.length;
      return [{ node: isWhole ? parent : node, element: parent, block: index, value, strength: 0 }];
    }),
  );
}
