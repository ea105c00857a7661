import { LOAD_MORE } from '../lexicon/threads.ts';
import { findThreads } from '../recognize/thread/threads.ts';
import { textOf } from '../snapshot/text.ts';
import { isClickable } from '../snapshot/toggle.ts';
import { contains, upFrom } from '../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../snapshot/types.ts';
import type { UnreadPart } from '../snapshot/unread/types.ts';

const MAX_LABEL_LENGTH = 60;

/** Says where a discussion's missing posts may be got: at the ends of its list, and behind controls among its posts. */
export function partsOfThread(snapshot: Snapshot): UnreadPart[] {
  const [thread] = findThreads(snapshot).toSorted((a, b) => b.endBlock - b.firstBlock - (a.endBlock - a.firstBlock));
  const posts = thread?.posts.map(({ container }) => container.element) ?? [];
  const last = posts.at(-1);
  // An opening post often stands apart from the list of its replies.
  const first = posts[posts.length > 2 ? 1 : 0];
  const list = last && upFrom(last.parent ?? last).find((outer) => contains(outer, first));
  if (!list) return [];
  const isControl = (node: ElementNode): boolean =>
    node.textLength <= MAX_LABEL_LENGTH && isClickable(node) && LOAD_MORE.test(textOf(node));
  const controls = snapshot.elements.slice(list.index, list.end).filter(isControl);
  return [
    { element: list.index, reason: 'rows' },
    ...controls.map(({ index }): UnreadPart => ({ element: index, reason: 'folded' })),
  ];
}
