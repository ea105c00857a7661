import type { Unread } from '../../src/account/unread.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { UnreadCount } from '../messaging/frames.ts';

export function countUnread(unread: Unread[]): UnreadCount[] {
  return unread.map(({ reason, parts, rows }) => ({ reason, count: parts.length, rows }));
}

export function messageOf({ reason, count, rows }: UnreadCount): UiMessage {
  switch (reason) {
    case 'pages':
      return uiMessage('unreadPages');
    case 'posts':
      return uiMessage('partialThread');
    case 'pdf':
      return uiMessage('pdfLeftOut');
    case 'rows':
      return rows ? uiMessage('unreadRowsCounted', rows.drawn, rows.total) : uiMessage('unreadRows');
    case 'folded':
      return uiMessage('unreadFolded', count);
    case 'panel':
      return uiMessage('transcriptClosed');
    case 'panel-short':
      return uiMessage('transcriptShort');
    case 'track-due':
      return uiMessage('readingTranscript');
    case 'track-failed':
      return uiMessage('transcriptFailed');
    case 'track-part':
      return uiMessage('transcriptPartial');
    case 'frame':
      return uiMessage('unreadFrames', count);
    case 'box':
      return uiMessage('unreadBoxes', count);
    case 'formula':
      return uiMessage('unreadFormulas', count);
  }
}
