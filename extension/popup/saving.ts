import { faultOf } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import { callBackground } from '../messaging/background-api.ts';
import { DESTINATIONS, type DestinationName } from '../messaging/destinations.ts';
import { saveThroughPort } from '../messaging/save-port.ts';
import type { Attempt, SaveOrder } from '../messaging/save-result.ts';
import { renewFolderAccess } from '../save/folder/handle.ts';
import { type Favourites, favouritesOf } from '../save/main-destination.ts';
import { currentCapture, currentTemplate } from './composing.ts';
import type { OpenTab, Presenter, Saving } from './presenter.ts';

export function currentFavourites(presenter: Presenter): Favourites {
  return favouritesOf(presenter.state.recentDestinations, currentTemplate(presenter));
}

export function isUnderWay(saving: Saving | undefined, destination: DestinationName): boolean {
  return saving?.destination === destination && 'total' in saving.stage;
}

/** To be called on a click, which lets the popup copy and renew the folder's permission. */
export async function saveTo(
  presenter: Presenter,
  destination: DestinationName,
  given?: SaveOrder['given'],
): Promise<void> {
  if (isUnderWay(presenter.state.saving, destination)) return;
  const show = (stage: Saving['stage']): void => presenter.showSaving({ destination, stage });
  const order = makeOrder(presenter, destination, given);
  const tabId = (presenter.state.openTab as OpenTab).tab.id as number;
  const isSlow = DESTINATIONS[destination].runsIn === 'background';
  if (isSlow) show({ done: 0, total: 0 });
  const running = isSlow ? saveThroughPort({ destination, tabId }, order, show) : saveHere(order);
  const attempt = await running.catch((error: unknown) => ({ fault: faultOf(error) }));
  if ('moved' in attempt) return window.close();
  if ('result' in attempt) presenter.warn(...attempt.result.warnings);
  show(attempt);
}

/** Takes a save that failed to a tab, which has its destination's set-up. */
export function setUpInTab(presenter: Presenter, destination: DestinationName, fault: Phrase): Promise<void> {
  return presenter.attempt(async () => {
    await callBackground('moveToTab', { ...(await makeOrder(presenter, destination)), fault });
    window.close();
  });
}

async function makeOrder(
  presenter: Presenter,
  destination: DestinationName,
  given?: SaveOrder['given'],
): Promise<SaveOrder> {
  const { takesImages, setUp } = DESTINATIONS[destination];
  const [capture] = await Promise.all([
    currentCapture(presenter, takesImages),
    setUp === 'folder' && renewFolderAccess(),
  ]);
  return { destination, capture, given };
}

/** The destinations are loaded apart, so that they do not delay the first preview. */
async function saveHere(making: Promise<SaveOrder>): Promise<Attempt> {
  const [order, { attemptInPopup }] = await Promise.all([making, import('./attempt-in-popup.ts')]);
  return attemptInPopup(order);
}
