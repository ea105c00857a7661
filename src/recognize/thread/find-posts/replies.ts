// Which post answers which.
import { DEPTH_NAME, REPLIES_BOX_NAME } from '../../../lexicon/threads.ts';
import { placeOf } from '../../../snapshot/text.ts';
import { type ElementNode, isText } from '../../../snapshot/types.ts';
import { contains, upFrom, wordsOf } from '../markup.ts';
import type { Post } from '../types.ts';

/** A post whose replies may still follow. */
interface OpenPost {
  post: Post;
  reach: ElementNode;
  indent: number;
}

/** A reply stands inside its post, or in a box beside it, or after it with a greater indent. */
export function linkReplies(elementsByPost: ReadonlyMap<Post, ElementNode[]>): void {
  const open: OpenPost[] = [];
  for (const [post, own] of elementsByPost) {
    const previous = open.at(-1)?.post;
    const { element } = post.container;
    const indent = indentOf(own);
    const isUnder = (outer: OpenPost): boolean =>
      element.index < outer.post.container.end ||
      (element.depth > outer.post.container.element.depth && contains(outer.reach, element)) ||
      indent > outer.indent;
    while (open.length > 0 && !isUnder(open.at(-1) as OpenPost)) open.pop();
    post.parent = open.at(-1)?.post;
    open.push({ post, reach: reachOf(post, previous), indent });
  }
}

/** The element that a post opens, and in which its replies may follow it. */
function reachOf({ container: unit }: Post, previous: Post | undefined): ElementNode {
  const { element } = unit;
  const shells = upFrom(element, 3).filter(
    (shell) => shell.firstBlock >= unit.firstBlock - 2 && !contains(shell, previous?.container.element),
  );
  // Failing a shell of its own, a box of replies may be its neighbour.
  const next = element.parent?.children.slice(placeOf(element) + 1, placeOf(element) + 3).find((node) => !isText(node));
  const isBox = next && !isText(next) && REPLIES_BOX_NAME.test(wordsOf(next));
  return isBox ? next : (shells.at(-1) ?? element);
}

/** As the markup states it, in levels or in pixels. */
function indentOf(own: ElementNode[]): number {
  for (const { attributes } of own.slice(0, 8)) {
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
