// Reads a group of similar containers: the name, the date and the text of each.
import type { Block, ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { contains, elementsOutside } from '../markup.ts';
import { findNamesAndDates, strongest } from '../names-and-dates/strongest.ts';
import type { CandidatePost, Container, PostGroup } from '../types.ts';
import { guessMissingNames } from './guess-names.ts';
import { assignTextRoots } from './text-roots.ts';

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
