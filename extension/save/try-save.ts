import { uiMessageOf } from '../i18n/errors.ts';
import type { MessageKey } from '../i18n/ui-message.ts';
import type { PendingSave } from '../messaging/background-api.ts';
import { DESTINATIONS } from '../messaging/destinations.ts';
import type { SaveRequest, SaveStatus } from '../messaging/save-result.ts';
import type { SaveContext } from './destination.ts';
import { save } from './save.ts';
import { Interruption, interrupt, withPriorAnswer } from './user.ts';

/** These errors mean that the destination is not set up yet, so the save moves to a tab with the set-up form. */
const SET_UP_ERRORS: MessageKey[] = ['folderNotChosen', 'folderNoAccess', 'folderNeedsDownloads', 'joplinNotPaired'];

export interface Requester {
  /** Whether a popup is still open to ask a question or show an error. */
  isWatching(): boolean;
  moveToTab(save: PendingSave): Promise<void>;
}

/** Tries to save outside a task tab. A save that cannot finish or report from here is moved to a task tab. */
export async function trySave(request: SaveRequest, context: SaveContext, requester: Requester): Promise<SaveStatus> {
  const { runsIn, setUp } = DESTINATIONS[request.destination];
  try {
    if (runsIn === 'task') interrupt();
    const user = withPriorAnswer(context.user, request.priorAnswer);
    return { result: await save(request.destination, { ...context, user }, request.capture) };
  } catch (error) {
    if (error instanceof Interruption) {
      if (error.question && requester.isWatching()) return { question: error.question };
      await requester.moveToTab(request);
    } else {
      const reason = uiMessageOf(error);
      if (!setUp || (requester.isWatching() && !SET_UP_ERRORS.includes(reason.code))) return { error: reason };
      await requester.moveToTab({ ...request, error: reason });
    }
    return { moved: true };
  }
}
