import { holds } from '../../../snapshot/spans.ts';
import { contains, isInside, upFrom } from '../../../snapshot/tree.ts';
import type { Block, Snapshot } from '../../../snapshot/types.ts';
import type { Post } from '../types.ts';

/** The box around a line comment and its code is at most this many ancestors above the comment. */
const MAX_LEVELS = 5;
/** Beside the code, such a box has only a few labels, such as the name of the file. */
const MAX_LABELS = 3;

/** A review shows the lines that a comment is on above it. They would otherwise end the post before it. */
export function withQuotedCode(post: Post, previous: Post | undefined, { blocks }: Snapshot): Post {
  if (!previous) return post;
  const { element, firstBlock } = post.container;
  for (const box of upFrom(element, MAX_LEVELS)) {
    // A forum that is laid out in tables has the previous post's own text in a cell.
    const [start = -1] = previous.body;
    if (contains(box, previous.container.element) || holds(box, blocks[start])) break;
    const above = blocks.slice(box.firstBlock, firstBlock).filter(({ text }) => text);
    const labels = above.filter((block) => !isCode(block));
    if (labels.length > MAX_LABELS) break;
    if (labels.length < above.length) return { ...post, body: [...above.map(({ index }) => index), ...post.body] };
  }
  return post;
}

function isCode({ element, texts }: Block): boolean {
  const isMonospace = texts.every(
    ({ parent, font, text }) => !text.trim() || font.monospace || isInside(parent, /^code$/, 3),
  );
  return isMonospace || isInside(element, /^(?:pre|td)$/, 2);
}
