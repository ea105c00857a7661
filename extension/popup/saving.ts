import { uiMessageOf } from '../i18n/errors.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import { callBackground } from '../messaging/background-api.ts';
import { DESTINATIONS, type DestinationName, type Favourites, favouritesOf } from '../messaging/destinations.ts';
import { saveThroughPort } from '../messaging/save-port.ts';
import type { SaveRequest, SaveStatus } from '../messaging/save-result.ts';
import { renewFolderAccess } from '../save/folder/handle.ts';
import { currentCapture, currentTemplate } from './composing.ts';
import type { OpenTab, Presenter, Saving } from './presenter.ts';

export function currentFavourites(presenter: Presenter): Favourites {
  return favouritesOf(presenter.state.recentDestinations, currentTemplate(presenter));
}

export function isUnderWay(saving: Saving | undefined, destination: DestinationName): boolean {
  return saving?.destination === destination && 'total' in saving.stage;
}

/** This must be called from a click, which lets the popup copy and renew the folder's permission. */
export async function saveTo(
  presenter: Presenter,
  destination: DestinationName,
  priorAnswer?: SaveRequest['priorAnswer'],
): Promise<void> {
  if (isUnderWay(presenter.state.saving, destination)) return;
  const show = (stage: Saving['stage']): void => presenter.showSaving({ destination, stage });
  const request = makeRequest(presenter, destination, priorAnswer);
  const tabId = (presenter.state.openTab as OpenTab).tab.id as number;
  const isSlow = DESTINATIONS[destination].runsIn === 'background';
  if (isSlow) show({ done: 0, total: 0 });
  const running = isSlow ? saveThroughPort({ destination, tabId }, request, show) : saveHere(request);
  const status = await running.catch((error: unknown) => ({ error: uiMessageOf(error) }));
  if ('moved' in status) return window.close();
  if ('result' in status) presenter.warn(...status.result.warnings);
  show(status);
}

/** Moves a failed save to a task tab, which shows the destination's set-up form. */
export function setUpInTab(presenter: Presenter, destination: DestinationName, error: UiMessage): Promise<void> {
  return presenter.run(async () => {
    await callBackground('moveToTab', { ...(await makeRequest(presenter, destination)), error });
    window.close();
  });
}

async function makeRequest(
  presenter: Presenter,
  destination: DestinationName,
  priorAnswer?: SaveRequest['priorAnswer'],
): Promise<SaveRequest> {
  const { takesImages, setUp } = DESTINATIONS[destination];
  const [capture] = await Promise.all([
    currentCapture(presenter, takesImages),
    setUp === 'folder' && renewFolderAccess(),
  ]);
  return { destination, capture, priorAnswer };
}

/** Imports the destinations on demand, so that they do not delay the first preview. */
async function saveHere(making: Promise<SaveRequest>): Promise<SaveStatus> {
  const [request, { trySaveInPopup }] = await Promise.all([making, import('./save-in-popup.ts')]);
  return trySaveInPopup(request);
}
