import { faultOf } from '../i18n/errors.ts';
import type { MessageKey } from '../i18n/phrase.ts';
import type { Unfinished } from '../messaging/background-api.ts';
import { DESTINATIONS } from '../messaging/destinations.ts';
import type { Attempt, SaveOrder } from '../messaging/save-result.ts';
import type { Outlet } from './destination.ts';
import { save } from './save.ts';
import { havingAnswered, Interruption, interrupt } from './user.ts';

/** These are no failure, but a step of the set-up that has not been taken. */
const SET_UP_FAULTS: MessageKey[] = ['folderNotChosen', 'folderNoAccess', 'folderNeedsDownloads', 'joplinNotPaired'];

export interface Onlooker {
  /** Whether a popup still waits, to put a question or show a failure. */
  isWatching(): boolean;
  moveToTab(save: Unfinished): Promise<void>;
}

/** Saves outside a task's tab. What cannot be finished or shown from there moves to one, along with its note. */
export async function attemptSave(order: SaveOrder, outlet: Outlet, onlooker: Onlooker): Promise<Attempt> {
  const { runsIn, setUp } = DESTINATIONS[order.destination];
  try {
    if (runsIn === 'task') interrupt();
    const user = havingAnswered(outlet.user, order.given);
    return { result: await save(order.destination, { ...outlet, user }, order.capture) };
  } catch (error) {
    if (error instanceof Interruption) {
      if (error.question && onlooker.isWatching()) return { question: error.question };
      await onlooker.moveToTab(order);
    } else {
      const fault = faultOf(error);
      if (!setUp || (onlooker.isWatching() && !SET_UP_FAULTS.includes(fault.code))) return { fault };
      await onlooker.moveToTab({ ...order, fault });
    }
    return { moved: true };
  }
}
