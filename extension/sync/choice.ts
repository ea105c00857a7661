import { CodedError } from '../i18n/errors.ts';
import type { SyncChoice } from '../messaging/background-api.ts';
import { isSameClock, joinClocks, newDeviceId } from './clock.ts';
import { isDestination } from './items.ts';
import { chooseEverywhere, chooseHere, type Item, unseenVersions } from './merge.ts';

/** Applies the user's answer to a conflict, unless the versions are no longer those that were shown. */
export function withChoice(item: Item | undefined, { name, shown, value }: SyncChoice): Item {
  if (item && isSameClock(joinClocks(unseenVersions(item)), shown)) {
    const chosen = value ?? item.value;
    // Devices may rightly differ in a destination, such as in a vault's name, so each makes its own choice.
    return isDestination(name) ? chooseHere(item, chosen) : chooseEverywhere(item, chosen, newDeviceId());
  }
  if (item && item.value === value) return item;
  throw new CodedError('syncChangedAgain');
}
