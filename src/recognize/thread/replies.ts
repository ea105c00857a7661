import { DEPTH_NAME, REPLIES_BOX_NAME } from '../../lexicon/threads.ts';
import { blocksInSpan } from '../../snapshot/spans.ts';
import { contains, siblingIndexOf, upFrom } from '../../snapshot/tree.ts';
import { type ElementNode, isElement, type Snapshot } from '../../snapshot/types.ts';
import { markupWords } from './markup.ts';
import { findNamesAndDates } from './names-and-dates/strongest.ts';
import type { Post } from './types.ts';

/** A post whose replies may still follow. */
interface OpenPost {
  post: Post;
  scope: ElementNode;
  indent: number;
}

/** Sets each post's parent. A reply stands inside its parent, in a list beside it, or indented after it. */
export function linkReplies(elementsByPost: ReadonlyMap<Post, ElementNode[]>, snapshot: Snapshot): void {
  const { events } = findNamesAndDates(snapshot);
  const open: OpenPost[] = [];
  for (const [post, elements] of elementsByPost) {
    const previous = open.at(-1)?.post;
    const { element } = post.container;
    const indent = indentOf(elements);
    // An event starts a new entry, which may wrap its posts as a box of replies does.
    const gap = { firstBlock: previous?.container.endBlock ?? 0, endBlock: post.container.firstBlock };
    const followsEvent = events.size > 0 && blocksInSpan(gap).some((index) => events.has(index));
    const isUnder = (outer: OpenPost): boolean =>
      element.index < outer.post.container.end ||
      (!followsEvent && element.depth > outer.post.container.element.depth && contains(outer.scope, element)) ||
      indent > outer.indent;
    while (open.length > 0 && !isUnder(open.at(-1) as OpenPost)) open.pop();
    post.parent = open.at(-1)?.post;
    open.push({ post, scope: replyScopeOf(post, previous), indent });
  }
}

/** The element in which a post's replies may follow it. */
function replyScopeOf({ container }: Post, previous: Post | undefined): ElementNode {
  const { element } = container;
  const wrappers = upFrom(element, 3).filter(
    (wrapper) => wrapper.firstBlock >= container.firstBlock - 2 && !contains(wrapper, previous?.container.element),
  );
  // The replies may be in the post's next sibling, and not in a wrapper around the post.
  const after = siblingIndexOf(element) + 1;
  const next = element.parent?.children.slice(after, after + 2).find(isElement);
  return next && REPLIES_BOX_NAME.test(markupWords(next)) ? next : (wrappers.at(-1) ?? element);
}

/** The indent that the markup states for a post, in levels or in pixels. */
function indentOf(elements: ElementNode[]): number {
  for (const { attributes } of elements.slice(0, 8)) {
    const { indent, depth, style = '', class: classes = '' } = attributes;
    const stated =
      indent ??
      depth ??
      attributes['data-depth'] ??
      attributes['data-level'] ??
      DEPTH_NAME.exec(classes)?.[1] ??
      /(?:margin|padding)-(?:left|inline-start): ?(\d+)/.exec(style)?.[1];
    if (stated) return Number(stated);
  }
  return 0;
}
