import { type Unread, unreadInBody } from '../../src/account/unread.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { UserChoices } from './choices.ts';

/** Warns of the parts of the body that were not read. A note of marks alone does not claim to be the body. */
export function unreadMessages({ current, marksOnly }: UserChoices): UiMessage[] {
  return marksOnly ? [] : unreadInBody(current.snapshot, current.selection).map(messageOf);
}

function messageOf({ reason, parts, rows }: Unread): UiMessage {
  switch (reason) {
    case 'posts':
      return uiMessage('partialThread');
    case 'pdf':
      return uiMessage('pdfLeftOut');
    case 'rows':
      return rows ? uiMessage('unreadRowsCounted', rows.drawn, rows.total) : uiMessage('unreadRows');
    case 'folded':
      return uiMessage('unreadFolded', parts.length);
    case 'frame':
      return uiMessage('unreadFrames', parts.length);
    case 'box':
      return uiMessage('unreadBoxes', parts.length);
    case 'formula':
      return uiMessage('unreadFormulas', parts.length);
  }
}
