// Runs a popup's save in the background. The port tells the background whether the popup is still open.
import browser from 'webextension-polyfill';
import { uiMessage } from '../i18n/ui-message.ts';
import type { DestinationName } from './destinations.ts';
import type { SaveRequest, SaveStatus } from './save-result.ts';

/** This is sent as the port's name, so the background can save even if the popup closes before sending the request. */
export interface SavePortInfo {
  destination: DestinationName;
  tabId: number;
}

export interface Progress {
  done: number;
  total: number;
}

export function saveThroughPort(
  info: SavePortInfo,
  request: Promise<SaveRequest>,
  onProgress: (progress: Progress) => void,
): Promise<SaveStatus> {
  const port = browser.runtime.connect({ name: JSON.stringify(info) });
  return new Promise<SaveStatus>((resolve, reject) => {
    port.onMessage.addListener((data) => {
      const news = data as SaveStatus | Progress;
      if ('total' in news) onProgress(news);
      else resolve(news);
    });
    port.onDisconnect.addListener(() => resolve({ error: uiMessage('errorInterrupted') }));
    request
      .then((made) => port.postMessage(made))
      .catch((error: unknown) => {
        port.postMessage(null);
        reject(error);
      });
  }).finally(() => port.disconnect());
}
