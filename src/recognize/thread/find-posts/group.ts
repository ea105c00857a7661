// Reads a group of similar containers: the name, the date and the text of each.
import { textsOf } from '../../../snapshot/text.ts';
import { contains, isInside } from '../../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { elementsOutside } from '../markup.ts';
import { nameIn } from '../names-and-dates/names.ts';
import { findNamesAndDates, strongest } from '../names-and-dates/strongest.ts';
import type { CandidatePost, Container, NameOrDate, PostGroup } from '../types.ts';
import { assignTextRoots } from './text-roots.ts';

const MAX_NAME_WORDS = 4;

/** `others` are the containers of other groups, so that a post is read without the comments nested in it. */
export function readGroup(containers: Container[], others: Container[], snapshot: Snapshot): PostGroup {
  const byElement = new Map([...others, ...containers].map((container) => [container.element, container]));
  const posts = containers.map((container) => readCandidate(container, byElement, snapshot));
  const keys = new Map<Block, string>();
  const copies = new Map<string | undefined, number>();
  for (const { blocks } of posts) {
    for (const block of blocks) keys.set(block, block.text.slice(0, 200).replace(/\d+/g, ''));
    for (const key of new Set(blocks.map((block) => keys.get(block)))) copies.set(key, (copies.get(key) ?? 0) + 1);
  }
  const group = { posts, copiesOf: (block: Block) => copies.get(keys.get(block)) ?? 0 };
  assignTextRoots(group, snapshot);
  preferOutsideText(posts, 'name', snapshot);
  preferOutsideText(posts, 'date', snapshot);
  guessMissingNames(group);
  return group;
}

export function readCandidate(
  container: Container,
  containers: ReadonlyMap<ElementNode, Container>,
  snapshot: Snapshot,
): CandidatePost {
  const { names, dates } = findNamesAndDates(snapshot);
  const elements = elementsOutside(container, snapshot.elements, containers);
  const indexes = new Set<number>();
  for (const element of elements) for (const { block } of element.children) if (block >= 0) indexes.add(block);
  const blocks = [...indexes].sort((one, other) => one - other).map((index) => snapshot.blocks[index] as Block);
  const [name, date] = [strongest(elements, names), strongest(elements, dates)];
  return { container, elements, blocks, name, date, textRoots: [] };
}

/** Where a group's bylines stand outside the text, a name or a date inside the text is only being mentioned. */
function preferOutsideText(posts: CandidatePost[], field: 'name' | 'date', snapshot: Snapshot): void {
  const found = findNamesAndDates(snapshot)[`${field}s`];
  const isInText = ({ textRoots }: CandidatePost, element: ElementNode | undefined): boolean =>
    textRoots.some((textRoot) => contains(textRoot, element));
  const outside = posts.map((post) => {
    const elements = post.elements.filter((element) => found.has(element) && !isInText(post, element));
    return strongest(elements, found);
  });
  const inside = posts.filter((post) => isInText(post, post[field]?.element));
  if (inside.length > posts.length / 2 && outside.filter(Boolean).length < posts.length) return;
  for (const [place, post] of posts.entries()) post[field] = outside[place];
}

/** Where the markup identifies no name, guesses a short text that not every post has, preferring a prominent one. */
function guessMissingNames({ posts }: PostGroup): void {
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
  return isBold || isInside(element, /^(?:a|b|strong|cite|h\d)$/, 2);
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
