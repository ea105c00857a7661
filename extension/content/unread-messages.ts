import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { UnreadCount } from '../messaging/frames.ts';
import type { UserChoices } from './choices.ts';
import { IN_PAGE } from './rest.ts';
import { countUnread, messageOf } from './unread-counts.ts';

/**
 * Warns of the parts of the body that were not read. Those that "Get the rest" is for come first. A note of marks alone
 * does not claim to be the body.
 */
export function unreadMessages({ current, marksOnly, frames, rest, others }: UserChoices): UiMessage[] {
  if (marksOnly) return [];
  const awaited = frames.find(current, 'due', 'reading').length;
  const inFrames = current.clipper.keptFrames(current.selection).flatMap((frame) => {
    const state = frames.stateOf(frame);
    return typeof state === 'string' ? [] : state.unread;
  });
  const unread = [
    ...current.unread.filter(({ reason }) => reason !== 'frame'),
    ...others.flatMap(({ page }) => page.unread),
  ];
  const own = countUnread(unread).filter(({ reason }) => reason !== 'pages' || !rest?.hasPages);
  const count = frames.find(current, 'not-allowed', 'failed').length;
  const counts = summed([...own, ...(count > 0 ? [{ reason: 'frame' as const, count }] : []), ...inFrames]);
  const rankOf = ({ reason }: UnreadCount): number => Number(reason !== 'pages' && !IN_PAGE.includes(reason));
  return [
    ...(rest?.warnings ?? []),
    ...counts.sort((one, other) => rankOf(one) - rankOf(other)).map(messageOf),
    ...(awaited > 0 ? [uiMessage('readingFrames')] : []),
  ];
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
