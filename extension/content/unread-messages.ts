import { unreadInBody } from '../../src/account/unread.ts';
import type { Selection } from '../../src/select/select.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { UnreadCount } from '../messaging/frames.ts';
import type { UserChoices } from './choices.ts';

/** Warns of the parts of the body that were not read. A note of marks alone does not claim to be the body. */
export function unreadMessages({ current, marksOnly, frames }: UserChoices): UiMessage[] {
  if (marksOnly) return [];
  const awaited = frames.find(current, 'due', 'reading').length;
  const inFrames = current.clipper.keptFrames(current.selection).flatMap((frame) => {
    const state = frames.stateOf(frame);
    return typeof state === 'string' ? [] : state.unread;
  });
  const own = countUnread(current.snapshot, current.selection).filter(({ reason }) => reason !== 'frame');
  const count = frames.find(current, 'not-allowed', 'failed').length;
  const counts = [...own, ...(count > 0 ? [{ reason: 'frame' as const, count }] : []), ...inFrames];
  return [...summed(counts).map(messageOf), ...(awaited > 0 ? [uiMessage('readingFrames')] : [])];
}

export function countUnread(snapshot: Snapshot, selection: Selection): UnreadCount[] {
  return unreadInBody(snapshot, selection).map(({ reason, parts, rows }) => ({ reason, count: parts.length, rows }));
}

/** Returns one count for each reason. */
function summed(counts: UnreadCount[]): UnreadCount[] {
  const sums = new Map<UnreadCount['reason'], UnreadCount>();
  for (const each of counts) {
    const sum = sums.get(each.reason);
    sums.set(each.reason, sum ? { reason: each.reason, count: sum.count + each.count } : each);
  }
  return [...sums.values()];
}

function messageOf({ reason, count, rows }: UnreadCount): UiMessage {
  switch (reason) {
    case 'pages':
    case 'posts':
      return uiMessage('partialThread');
    case 'pdf':
      return uiMessage('pdfLeftOut');
    case 'rows':
      return rows ? uiMessage('unreadRowsCounted', rows.drawn, rows.total) : uiMessage('unreadRows');
    case 'folded':
      return uiMessage('unreadFolded', count);
    case 'frame':
      return uiMessage('unreadFrames', count);
    case 'box':
      return uiMessage('unreadBoxes', count);
    case 'formula':
      return uiMessage('unreadFormulas', count);
  }
}
