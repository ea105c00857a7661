// Finds a question or an opening post, which often has a different template from its replies.

import { contains, isInside, upFrom } from '../../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { containerOf, plainLength } from '../markup.ts';
import { findNamesAndDates, strongest } from '../names-and-dates/strongest.ts';
import { isByMember, postOf } from '../read-post/post.ts';
import type { CandidatePost, Container, Post, Thread } from '../types.ts';
import { readGroup } from './group.ts';

/** A byline may stand this many blocks above the headline. */
const ABOVE_HEADLINE = 4;

/** Finds a post between the headline and the thread. `lead` is the prose there that is known to be body. */
export function findOpening(
  snapshot: Snapshot,
  { posts, firstBlock }: Thread,
  headline: number | undefined,
  lead: Block[],
): Post | undefined {
  const first = posts[0] as Post;
  const start = Math.min(headline ?? firstBlock, lead[0]?.index ?? firstBlock);
  const above = snapshot.elements
    .slice(0, first.container.element.index)
    .filter((element) => element.firstBlock >= start - ABOVE_HEADLINE && element.endBlock <= firstBlock);
  // The opening post's text often has the same class as the text of the replies, however short it is.
  const textClass = first.wrappers.at(-1)?.attributes.class;
  const textRoot = above.find(
    ({ attributes, firstBlock, textLength }) =>
      textClass && attributes.class === textClass && firstBlock > start && textLength > 0,
  );
  const text = textRoot ?? lead.toSorted((one, other) => plainLength(other) - plainLength(one))[0]?.element;
  const container = containerWithByline(above, text, snapshot);
  if (!container) return undefined;

  const group = readGroup([container], [], snapshot);
  const candidate = group.posts[0] as CandidatePost;
  const post = postOf(textRoot ? { ...candidate, textRoots: [textRoot] } : candidate, group, snapshot);
  const isInTime = post.published ? post.date <= (first.published || post.date) : candidate.date !== undefined;
  const isPost =
    textRoot !== undefined || isByMember(post, posts) || (text !== undefined && isInTime && hasCredibleName(candidate));
  if (!post.author || !isPost || repeatsByline(post, first)) return undefined;
  // Boilerplate is harder to tell in one post than in many, so the lead is kept whole.
  const body = new Set([...(text ? post.body : []), ...lead.map(({ index }) => index)]);
  const blocks = [...post.body, ...post.boilerplate]
    .filter((block) => block !== headline)
    .sort((one, other) => one - other);
  return {
    ...post,
    body: blocks.filter((block) => body.has(block)),
    boilerplate: blocks.filter((block) => !body.has(block)),
  };
}

/** The smallest container that holds the text together with a name, or else with a date. */
function containerWithByline(
  above: ElementNode[],
  text: ElementNode | undefined,
  snapshot: Snapshot,
): Container | undefined {
  const { names, dates } = findNamesAndDates(snapshot);
  const namesAndDates = above.filter((element) => names.has(element) || dates.has(element));
  const bylineParts = namesAndDates.filter((element) => !isInside(element, /^nav$/, 4));
  const name = strongest(bylineParts, names);
  const anchor = name && name.strength > 1 ? name : strongest(bylineParts, dates);
  if (!anchor) return undefined;
  const around = upFrom(anchor.element).find((at) => at.isBlock && contains(at, text ?? anchor.element.parent));
  if (!around) return undefined;
  const isAbove = new Set(above);
  // The box of the text may hold the replies too, and only its part above them counts.
  const roots = isAbove.has(around)
    ? [around]
    : above.filter((at) => contains(around, at) && !isAbove.has(at.parent as ElementNode));
  return roots.some((root) => contains(root, anchor.element)) ? containerOf(roots) : undefined;
}

/** A guessed name is believed only within two blocks of the date. */
function hasCredibleName({ name, date }: CandidatePost): boolean {
  return name !== undefined && (name.strength > 0 || Math.abs(name.block - (date?.block ?? Number.NaN)) <= 2);
}

/** A line under the title often says who started the thread, and when. */
function repeatsByline(line: Post, first: Post): boolean {
  const field = line.published.length === first.published.length ? 'published' : 'date';
  const isSameInstant = line.published.length > 10 && line.published === first.published;
  return isSameInstant || (line.author === first.author && (!line.date || line[field] === first[field]));
}
