// Picks the unread parts that the body of a selection lacks. The library and the extension each put them into words.
import { PLAYER_FRAME_NAME } from '../lexicon/unread.ts';
import { embedLink, isContentFrame } from '../recognize/embed.ts';
import { findPager, type Pager, pagerOfThread } from '../recognize/pager/pager.ts';
import { keepsPosts } from '../recognize/thread/types.ts';
import type { TranscriptLack } from '../select/recording.ts';
import type { Selection } from '../select/select.ts';
import { blocksInSpan } from '../snapshot/spans.ts';
import type { ElementNode, Snapshot } from '../snapshot/types.ts';
import type { UnreadPart, UnreadReason } from '../snapshot/unread/types.ts';
import { Zones } from './zones.ts';

/** The unread parts of the body that have one reason, and so share a warning. */
export interface Unread {
  /** `pages` means that the body has other pages, and `posts` that a discussion has posts that are not loaded. */
  reason: UnreadReason | 'pages' | 'posts' | TranscriptLack;
  /** The list is empty for `pages`, `posts` and what a transcript lacks. */
  parts: UnreadPart[];
  /** Only `pages` has a pager. */
  pager?: Pager;
  /** The sums over the parts, if each declares its rows. */
  rows?: UnreadPart['rows'];
}

export function unreadInBody(snapshot: Snapshot, selection: Selection): Unread[] {
  const byReason = new Map<UnreadReason, UnreadPart[]>();
  let zones: Zones | undefined;
  for (const part of snapshot.unread) {
    const element = snapshot.elements[part.element] as ElementNode;
    if ((part.reason === 'frame' && !hidesText(element)) || isUnwanted(element, selection)) continue;
    zones ??= new Zones(snapshot, selection);
    if (zones.isInBody(element) && !byReason.get(part.reason)?.push(part)) byReason.set(part.reason, [part]);
  }
  const unread = Array.from(byReason, ([reason, parts]): Unread => ({ reason, parts, rows: sumRows(parts) }));
  for (const reason of selection.recording?.lacks ?? []) unread.push({ reason, parts: [] });
  const pager = findPager(snapshot, selection);
  if (lacksPosts(snapshot, selection, pager)) unread.unshift({ reason: 'posts', parts: [] });
  if (pager) unread.unshift({ reason: 'pages', parts: [], pager });
  return unread;
}

export function pagerIn(unread: readonly Unread[]): Pager | undefined {
  return unread.find(({ pager }) => pager)?.pager;
}

/** A link is all that a note can have of a video, a sound or a map. */
function hidesText(frame: ElementNode): boolean {
  const { title, allow, class: className } = frame.attributes;
  return isContentFrame(frame) && !PLAYER_FRAME_NAME.test(`${embedLink(frame)?.url} ${title} ${allow} ${className}`);
}

/** Whether the user or a rule has dropped the element, or it belongs to a post that is not in the note. */
function isUnwanted(element: ElementNode, selection: Selection): boolean {
  const { kept, omitted, discussion } = selection;
  const blocks = blocksInSpan(element);
  if (omitted.has(element) || selection.recording?.accountsFor(element)) return true;
  if (blocks.some((block) => kept[block])) return false;
  const post = discussion?.postAt(element.firstBlock);
  if (post && (!post.body.some((block) => kept[block]) || blocks.some((block) => post.boilerplate.includes(block))))
    return true;
  // An empty box goes with what stands around it.
  let around = element;
  while (around.parent && around.firstBlock === around.endBlock) around = around.parent;
  const isDropped = (block: number): boolean => !kept[block] && selection.reasonFor(block).by !== 'score';
  return isDropped(around.firstBlock) && isDropped(around.endBlock - 1);
}

/** The warning about a thread's pager covers its missing posts too. */
function lacksPosts(snapshot: Snapshot, { discussion, kept }: Selection, pager: Pager | undefined): boolean {
  if (!discussion?.isPartial || !keepsPosts(discussion, kept)) return false;
  return !pager || pager !== pagerOfThread(snapshot, discussion);
}

function sumRows(parts: UnreadPart[]): UnreadPart['rows'] {
  const sum = { drawn: 0, total: 0 };
  for (const { rows } of parts) {
    if (!rows) return undefined;
    sum.drawn += rows.drawn;
    sum.total += rows.total;
  }
  return sum;
}
