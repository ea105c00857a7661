// A question or an opening post is often built unlike its replies.
import { type Block, type ElementNode, isText, type Snapshot } from '../../snapshot/types.ts';
import { findHeadline } from '../headline.ts';
import { readFamily } from './family.ts';
import { contains, unitOf, upFrom } from './markup.ts';
import { findSigns, strongest } from './signs.ts';
import { postOf } from './threads.ts';
import type { Post, Thread } from './types.ts';
import { plainLength } from './units.ts';

/** A byline may stand this many blocks above the headline. */
const ABOVE_HEADLINE = 4;

/** The signed post between the headline and the thread. `text` is what is known to be body there, if anything is. */
export function findOpening(snapshot: Snapshot, { posts, firstBlock }: Thread, text: Block[]): Post | undefined {
  const headline = findHeadline(snapshot).block;
  const first = posts[0] as Post;
  const start = Math.min(headline?.index ?? firstBlock, text[0]?.index ?? firstBlock);
  const from = start - ABOVE_HEADLINE;
  const above = snapshot.elements
    .slice(0, first.unit.element.index)
    .filter((element) => element.firstBlock >= from && element.endBlock <= firstBlock && !isInMenu(element));
  const { names, dates } = findSigns(snapshot);
  const name = strongest(above, names);
  const sign = name && name.strength > 1 ? name : strongest(above, dates);
  if (!sign) return undefined;
  // However short its text, it is mostly set like that of the replies.
  const box = first.wrappers.at(-1);
  const alike = above.find(
    (element) =>
      box?.attributes.class &&
      element.attributes.class === box.attributes.class &&
      element.firstBlock > start &&
      element.textLength > 0,
  );
  const longest = alike ?? text.toSorted((one, other) => plainLength(other) - plainLength(one))[0]?.element;
  const around = upFrom(sign.element).find(
    (element) => element.isBlock && contains(element, longest ?? sign.element.parent),
  ) as ElementNode;
  const roots = contains(around, first.unit.element)
    ? around.children.filter(
        (child): child is ElementNode =>
          !isText(child) && child.endBlock > from && child.end <= first.unit.element.index,
      )
    : [around];
  if (!roots.some((root) => contains(root, sign.element))) return undefined;
  const family = readFamily([unitOf(roots)], new Map(), snapshot);
  const [member] = family.members;
  if (!member) return undefined;
  const post = postOf(alike ? { ...member, boxes: [alike] } : member, family, snapshot);
  const isByMember = posts.some(({ profiles }) => profiles && profiles === post.profiles);
  const isEarlier = post.published !== '' && post.date <= (first.published || post.date);
  if (!post.author || !(alike || isByMember || (longest && (isEarlier || (member.date && !post.published)))))
    return undefined;
  // A line under the title often says who started the thread, and when.
  const isSameTime =
    post.published.length === first.published.length ? post.published === first.published : post.date === first.date;
  if (post.author === first.author && (!post.date || isSameTime)) return undefined;
  const known = new Set(text.map(({ index }) => index));
  const body = new Set(longest ? post.body : []);
  const blocks = [...post.body, ...post.frame]
    .sort((one, other) => one - other)
    .filter((block) => block !== headline?.index);
  const isBody = (block: number): boolean =>
    body.has(block) || (known.has(block) && plainLength(snapshot.blocks[block] as Block) > 40);
  return { ...post, body: blocks.filter(isBody), frame: blocks.filter((block) => !isBody(block)) };
}

function isInMenu(element: ElementNode): boolean {
  return upFrom(element, 4).some(({ tag }) => tag === 'nav');
}
