// The popup imports this file on demand, which keeps the destinations out of its first scripts.
import { callBackground } from '../messaging/background-api.ts';
import type { SaveRequest, SaveStatus } from '../messaging/save-result.ts';
import { pageContext } from '../save/contexts.ts';
import { trySave } from '../save/try-save.ts';
import { absentUser } from '../save/user.ts';

export function trySaveInPopup(request: SaveRequest): Promise<SaveStatus> {
  return trySave(request, pageContext(absentUser()), {
    isWatching: () => true,
    moveToTab: (save) => callBackground('moveToTab', save),
  });
}
