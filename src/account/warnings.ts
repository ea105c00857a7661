// The library and the command warn in English. The extension has its own messages, which name its own controls.
import { embedLink } from '../recognize/embed.ts';
import type { Pager } from '../recognize/pager/pager.ts';
import { publicAddress } from '../shared/address/clean.ts';
import type { ElementNode, Snapshot } from '../snapshot/types.ts';
import type { Unread } from './unread.ts';

const MAX_NAMED_ADDRESSES = 3;

export function explainUnread({ reason, parts, rows, pager }: Unread, { elements }: Snapshot): string {
  const counted = (one: string, many: string): string => (parts.length === 1 ? one : `${parts.length} ${many}`);
  const addresses = [
    ...new Set(parts.flatMap(({ element }) => embedLink(elements[element] as ElementNode)?.url ?? [])),
  ];
  const named =
    addresses.slice(0, MAX_NAMED_ADDRESSES).join(' ') + (addresses.length > MAX_NAMED_ADDRESSES ? ' …' : '');
  switch (reason) {
    case 'pages':
      return explainPages(pager);
    case 'posts':
      return 'The discussion has more posts than the page shows. The clip holds only those shown.';
    case 'rows':
      return `A list, table or editor draws only the rows in view${rows ? `: ${rows.drawn} of ${rows.total}` : ''}. The clip lacks the rest. Scroll and clip again to get more.`;
    case 'folded':
      return `${counted('A folded section, tab or annotation is', 'folded sections, tabs or annotations are')} not in the clip, since the page builds the content on a click. Open it, and clip again.`;
    case 'panel':
      return 'The transcript is not in the clip, since the page shows it only on a click. Open it, and clip again.';
    case 'panel-short':
      return 'The transcript ends long before the recording does. If the page shows more on a scroll, scroll and clip again.';
    case 'track-due':
    case 'track-failed':
      return 'The recording has captions that are not loaded, so the clip lacks their transcript. The extension can load them.';
    case 'track-part':
      return 'The transcript covers only the part of the recording that the player has loaded.';
    case 'frame':
      return `${counted('A frame', 'frames')} could not be read. For the content, clip ${named}`;
    case 'pdf':
      return `The page shows a PDF, whose text is not in the clip. ${named}`.trim();
    case 'box':
      return `${counted('A box', 'boxes')}, such as a diagram or a canvas, could not be read. The extension can read those in a closed shadow root.`;
    case 'formula':
      return `${counted('A formula has', 'formulas have')} no source that can be read, and the clip lacks ${parts.length === 1 ? 'it' : 'them'}.`;
  }
}

function explainPages({ next, previous, number = 1 }: Partial<Pager> = {}): string {
  const starts = 'starts on an earlier page';
  if (!next) return `The text ${previous || number > 1 ? starts : 'has other pages'}. The clip holds only this one.`;
  return `The text ${previous || number > 1 ? `${starts}, and ` : ''}goes on at ${publicAddress(next)}`;
}
