import { CodedError, uiMessageOf } from '../../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import type { Capture } from '../../messaging/page-api.ts';
import type { PageLink } from '../../messaging/page-port.ts';
import { displayHost } from '../../storage/sites.ts';
import { mapWithProgress, withinSeconds } from '../progress.ts';
import type { User } from '../user.ts';
import { withAllSites } from './all-sites.ts';
import { fetchImage, IMAGE_SECONDS, MB } from './fetch-image.ts';
import { type ImageFile, identifyImage } from './image-type.ts';
import { CAN_WATCH_REQUESTS, permissionsFor, redirectHosts, withReferrer } from './own-requests.ts';

/** Firefox applies the page's `connect-src` to a content script, which can then not even fetch the page's own images. */
const PAGE_CAN_BAR_REQUESTS = import.meta.env.MODE === 'firefox';
const IMAGES_AT_ONCE = 6;
const MAX_TOTAL_MB = 200;
/** No further image is started after this time. Time spent waiting for the user does not count. */
const TOTAL_SECONDS = 120;

export interface Collected {
  images: Map<string, ImageFile>;
  /** Maps each failed URL to its reason. */
  failures: Map<string, UiMessage>;
}

/** Tries every image with the permissions at hand, then asks for the hosts of those that were out of reach. */
export async function collectImages(
  urls: string[],
  page: PageLink,
  { pageUrl, fromFrames, isPrivate }: Pick<Capture, 'pageUrl' | 'fromFrames' | 'isPrivate'>,
  user: User,
): Promise<Collected> {
  const { origin } = new URL(pageUrl);
  const collection = new Collection(origin, user);
  // The page could see its own requests, and so learn what a frame of another site shows.
  const framed = new Set(fromFrames?.images);
  await collection.collect(urls, (url) => (framed.has(url) ? fetchDirectly(url) : fetchEitherWay(url, page)));
  await collection.askForHosts((url) =>
    // The page would have sent its own cookies. Those of the background are not a private window's.
    fetchDirectly(url, new URL(url).origin === origin && !isPrivate && !framed.has(url) ? 'include' : 'omit'),
  );
  return collection;
}

class Collection implements Collected {
  readonly images = new Map<string, ImageFile>();
  readonly failures = new Map<string, UiMessage>();
  readonly #origin: string;
  readonly #user: User;
  #size = 0;
  #timeLeft = TOTAL_SECONDS * 1000;

  constructor(origin: string, user: User) {
    this.#origin = origin;
    this.#user = user;
  }

  async collect(urls: string[], fetchOne: (url: string) => Promise<ImageFile>): Promise<void> {
    const deadline = performance.now() + this.#timeLeft;
    await mapWithProgress(urls, IMAGES_AT_ONCE, this.#user, async (url) => {
      try {
        if (performance.now() > deadline) throw new CodedError('imagesTimeLimit', TOTAL_SECONDS);
        const image = this.#size < MAX_TOTAL_MB * MB ? await fetchOne(url) : undefined;
        if (!image || this.#size + image.bytes.length > MAX_TOTAL_MB * MB)
          throw new CodedError('imagesSizeLimit', MAX_TOTAL_MB);
        this.#size += image.bytes.length;
        this.images.set(url, image);
        this.failures.delete(url);
      } catch (error) {
        this.failures.set(url, uiMessageOf(error));
      }
    });
    this.#timeLeft = deadline - performance.now();
  }

  /** Asks for host permissions in rounds, because an allowed host may redirect to another. */
  async askForHosts(fetchOne: (url: string) => Promise<ImageFile>): Promise<void> {
    const allowed = new Set<string>();
    const retry = (): Promise<void> => this.collect(this.#blockedUrls(), fetchOne);
    let hosts = this.#blockedUrls().map((url) => new URL(url).hostname);
    while (hosts.length > 0 && !this.#hasHiddenHost()) {
      const asked = [...new Set(hosts)];
      if (!(await this.#user.ask(permissionsFor(asked), uiMessage('imagesReason', asked.map(displayHost).join(', ')))))
        return this.#giveUp();
      for (const host of asked) allowed.add(host);
      hosts = CAN_WATCH_REQUESTS ? await redirectHosts([...allowed], retry) : await retry().then(() => []);
      hosts = hosts.filter((host) => !allowed.has(host) && this.#blockedUrls().length > 0);
    }
    if (this.#hasHiddenHost() && !(await withAllSites(this.#user, uiMessage('imagesRedirectReason'), retry)))
      this.#giveUp();
    // A host that still refuses may require the page as the referrer.
    if (CAN_WATCH_REQUESTS && allowed.size > 0 && /^https?:/.test(this.#origin))
      await withReferrer(`${this.#origin}/`, [...allowed], retry);
  }

  /** Chromium does not say where a redirect leads, so that host cannot be asked for by name. */
  #hasHiddenHost(): boolean {
    return !CAN_WATCH_REQUESTS && [...this.failures.values()].some(({ code }) => code === 'imageRedirected');
  }

  /** Returns the failed images for which a permission might help. */
  #blockedUrls(): string[] {
    const isBlocked = (url: string, { code, args }: UiMessage): boolean => {
      if (code === 'imageRedirected') return true;
      if (!/^https?:/.test(url)) return false;
      if (url.startsWith(`${this.#origin}/`)) return PAGE_CAN_BAR_REQUESTS && code === 'imageUnreachable';
      return code === 'imageRefused' ? args[0] === 401 || args[0] === 403 : /^image(Unreachable|WrongType)$/.test(code);
    };
    return [...this.failures].filter(([url, error]) => isBlocked(url, error)).map(([url]) => url);
  }

  #giveUp(): void {
    for (const url of this.#blockedUrls())
      if (this.failures.get(url)?.code !== 'imageRedirected') this.failures.set(url, uiMessage('imageNotAllowed'));
  }
}

/** Some hosts want the page as the referrer, and others refuse any referrer but their own or none. */
async function fetchEitherWay(url: string, page: PageLink): Promise<ImageFile> {
  if (url.startsWith('data:')) return fetchDirectly(url);
  const tooSlow = uiMessage('imageTooSlow', IMAGE_SECONDS);
  try {
    const dataUrl = await withinSeconds(IMAGE_SECONDS, page.call('fetchImage', url), tooSlow);
    return await identifyImage(await (await fetch(dataUrl)).blob());
  } catch (error) {
    const { code } = uiMessageOf(error);
    if (code === 'imageTooSlow' || !/^https?:/.test(url)) throw error;
    // The error that the page got is more informative than a request that the browser blocked.
    return fetchDirectly(url).catch((second) => {
      throw uiMessageOf(second).code === 'imageUnreachable' && code !== 'errorPageGone' ? error : second;
    });
  }
}

async function fetchDirectly(url: string, credentials: RequestCredentials = 'omit'): Promise<ImageFile> {
  return identifyImage(await fetchImage(url, { referrerPolicy: 'no-referrer', credentials, cache: 'no-store' }));
}
