import { callBackground } from '../messaging/background-api.ts';
import type { Attempt, SaveOrder } from '../messaging/save-result.ts';
import { attemptSave } from '../save/attempt.ts';
import { pageOutlet } from '../save/outlets.ts';
import { absentUser } from '../save/user.ts';

export function attemptInPopup(order: SaveOrder): Promise<Attempt> {
  return attemptSave(order, pageOutlet(absentUser()), {
    isWatching: () => true,
    moveToTab: (save) => callBackground('moveToTab', save),
  });
}
