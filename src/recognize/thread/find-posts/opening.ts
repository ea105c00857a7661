// A question or an opening post is often built unlike its replies.
import { type Block, type ElementNode, isText, type Snapshot } from '../../../snapshot/types.ts';
import { contains, unitOf, upFrom } from '../markup.ts';
import { plainLength } from '../measures.ts';
import { findSigns, strongest } from '../names-and-dates/candidates.ts';
import { isByMember, postOf } from '../read-post/post.ts';
import type { Container, Post, Thread } from '../types.ts';
import { readFamily } from './group.ts';
import type { Member } from './member.ts';

/** A byline may stand this many blocks above the headline. */
const ABOVE_HEADLINE = 4;

/** The signed post between the headline and the thread. `lead` is the prose that is known to be body there. */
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
  // However short its text, it is often set like that of the replies.
  const boxClass = first.wrappers.at(-1)?.attributes.class;
  const box = above.find(
    ({ attributes, firstBlock, textLength }) =>
      boxClass && attributes.class === boxClass && firstBlock > start && textLength > 0,
  );
  const text = box ?? lead.toSorted((one, other) => plainLength(other) - plainLength(one))[0]?.element;
  const unit = signedUnit(above, text, snapshot);
  if (!unit) return undefined;

  const family = readFamily([unit], [], snapshot);
  const member = family.members[0] as Member;
  const post = postOf(box ? { ...member, boxes: [box] } : member, family, snapshot);
  const isInTime = post.published ? post.date <= (first.published || post.date) : member.date !== undefined;
  const isPost = box !== undefined || isByMember(post, posts) || (text !== undefined && isInTime && isSigned(member));
  if (!post.author || !isPost || repeatsByline(post, first)) return undefined;
  // One post alone shows its frame less surely than many do, so the lead stays whole.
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

/** The least that holds a name, or else a date, together with the text. */
function signedUnit(above: ElementNode[], text: ElementNode | undefined, snapshot: Snapshot): Container | undefined {
  const { names, dates } = findSigns(snapshot);
  const signed = above.filter((element) => (names.has(element) || dates.has(element)) && !isInMenu(element));
  const name = strongest(signed, names);
  const sign = name && name.strength > 1 ? name : strongest(signed, dates);
  const around =
    sign && upFrom(sign.element).find((element) => element.isBlock && contains(element, text ?? sign.element.parent));
  if (!around) return undefined;
  const isAbove = new Set(above);
  const roots = isAbove.has(around)
    ? [around]
    : around.children.filter((child): child is ElementNode => !isText(child) && isAbove.has(child));
  return roots.some((root) => contains(root, sign.element)) ? unitOf(roots) : undefined;
}

/** A name that nothing marks must stand by the date. */
function isSigned({ name, date }: Member): boolean {
  return name !== undefined && (name.strength > 0 || Math.abs(name.block - (date?.block ?? Number.NaN)) <= 2);
}

function isInMenu(element: ElementNode): boolean {
  return upFrom(element, 4).some(({ tag }) => tag === 'nav');
}

/** A line under the title often says who started the thread, and when. */
function repeatsByline(line: Post, first: Post): boolean {
  const field = line.published.length === first.published.length ? 'published' : 'date';
  const isSameInstant = line.published.length > 10 && line.published === first.published;
  return isSameInstant || (line.author === first.author && (!line.date || line[field] === first[field]));
}
