// The popup's saves that run in the background. A port tells the background whether anyone still waits for the answer.
import browser from 'webextension-polyfill';
import { phrase } from '../i18n/phrase.ts';
import type { DestinationName } from './destinations.ts';
import type { Attempt, SaveOrder } from './save-result.ts';

/** The port's name. It is enough to save by, should the popup close before it has sent the order. */
export interface Announcement {
  destination: DestinationName;
  tabId: number;
}

export interface Progress {
  done: number;
  total: number;
}

export function saveThroughPort(
  announcement: Announcement,
  order: Promise<SaveOrder>,
  onProgress: (progress: Progress) => void,
): Promise<Attempt> {
  const port = browser.runtime.connect({ name: JSON.stringify(announcement) });
  return new Promise<Attempt>((resolve, reject) => {
    port.onMessage.addListener((message) => {
      const news = message as Attempt | Progress;
      if ('total' in news) onProgress(news);
      else resolve(news);
    });
    port.onDisconnect.addListener(() => resolve({ fault: phrase('errorInterrupted') }));
    order
      .then((made) => port.postMessage(made))
      .catch((error: unknown) => {
        port.postMessage(null);
        reject(error);
      });
  }).finally(() => port.disconnect());
}
