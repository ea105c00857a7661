import { uiMessageOf } from '../../i18n/errors.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import type { PageLink } from '../../messaging/page-port.ts';
import type { TabCapture } from '../../messaging/save-result.ts';
import { withinSeconds } from '../progress.ts';
import { findTab } from '../tabs.ts';
import { fetchImage, IMAGE_SECONDS } from './fetch-image.ts';
import { type ImageFile, identifyImage } from './image-type.ts';

/** Firefox applies the page's `connect-src` to a content script, which can then not even fetch the page's own images. */
export const PAGE_CAN_BAR_REQUESTS = import.meta.env.MODE === 'firefox';

type Source = Pick<TabCapture, 'tabId' | 'pageUrl' | 'fromFrames'>;

/** Fetches a page's images, through the page or from the background. */
export class ImageSource {
  readonly #page: PageLink;
  readonly #capture: Source;
  /** The page's own images that it could not request. They get the cookies that the page would have sent. */
  readonly #barred = new Set<string>();

  constructor(page: PageLink, capture: Source) {
    this.#page = page;
    this.#capture = capture;
  }

  /** Some hosts want the page as the referrer, and others refuse any referrer but their own or none. */
  async fetchEitherWay(url: string): Promise<ImageFile> {
    // The page could see its own requests, and so learn what a frame of another site shows.
    if (url.startsWith('data:') || this.#capture.fromFrames?.images.includes(url)) return this.fetchDirectly(url);
    const tooSlow = uiMessage('imageTooSlow', IMAGE_SECONDS);
    try {
      const dataUrl = await withinSeconds(IMAGE_SECONDS, this.#page.call('fetchImage', url), tooSlow);
      return await identifyImage(await (await fetch(dataUrl)).blob());
    } catch (error) {
      const { code } = uiMessageOf(error);
      if (code === 'imageTooSlow' || !/^https?:/.test(url)) throw error;
      if (code === 'imageUnreachable' && (await this.#sharesCookies(url))) this.#barred.add(url);
      // The error that the page got is more informative than a request that the browser blocked.
      return this.fetchDirectly(url).catch((second) => {
        throw uiMessageOf(second).code === 'imageUnreachable' && code !== 'errorPageGone' ? error : second;
      });
    }
  }

  async fetchDirectly(url: string): Promise<ImageFile> {
    // A page must not be able to lead a request with cookies on to another site.
    const identity: RequestInit = this.#barred.has(url)
      ? { credentials: 'include', redirect: 'error' }
      : { credentials: 'omit' };
    try {
      return await identifyImage(
        await fetchImage(url, { ...identity, referrerPolicy: 'no-referrer', cache: 'no-store' }),
      );
    } catch (error) {
      if (uiMessageOf(error).code === 'imageRedirected' && this.#barred.delete(url)) return this.fetchDirectly(url);
      throw error;
    }
  }

  /** The background's cookies are not those of a container or a private window. */
  async #sharesCookies(url: string): Promise<boolean> {
    const { tabId, pageUrl } = this.#capture;
    if (!PAGE_CAN_BAR_REQUESTS || !url.startsWith(`${new URL(pageUrl).origin}/`)) return false;
    return (await findTab(tabId))?.cookieStoreId === 'firefox-default';
  }
}
