import browser from 'webextension-polyfill';
import { CodedError, uiMessageOf } from '../../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import type { Capture } from '../../messaging/page-api.ts';
import type { PageLink } from '../../messaging/page-port.ts';
import { displayHost } from '../../storage/sites.ts';
import { mapWithProgress, withinSeconds } from '../progress.ts';
import { ALL_SITES, type User } from '../user.ts';
import { fetchImage, IMAGE_SECONDS, MB } from './fetch-image.ts';
import { type ImageFile, identifyImage } from './image-type.ts';
import { CAN_WATCH_REQUESTS, permissionsFor, redirectHosts, withReferrer } from './own-requests.ts';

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
  { pageUrl, fromFrames }: Pick<Capture, 'pageUrl' | 'fromFrames'>,
  user: User,
): Promise<Collected> {
  const collection = new Collection(new URL(pageUrl).origin, user);
  // The page could see its own requests, and so learn what a frame of another site shows.
  const framed = new Set(fromFrames?.images);
  await collection.collect(urls, (url) => (framed.has(url) ? fetchAnonymously(url) : fetchEitherWay(url, page)));
  await collection.askForHosts();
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
  async askForHosts(): Promise<void> {
    const allowed = new Set<string>();
    const retry = (): Promise<void> => this.collect(this.#blockedUrls(), fetchAnonymously);
    let hosts = this.#blockedUrls().map((url) => new URL(url).hostname);
    while (hosts.length > 0 && !this.#hasHiddenHost()) {
      const asked = [...new Set(hosts)];
      if (!(await this.#user.ask(permissionsFor(asked), uiMessage('imagesReason', asked.map(displayHost).join(', ')))))
        return this.#giveUp();
      for (const host of asked) allowed.add(host);
      hosts = CAN_WATCH_REQUESTS ? await redirectHosts([...allowed], retry) : await retry().then(() => []);
      hosts = hosts.filter((host) => !allowed.has(host) && this.#blockedUrls().length > 0);
    }
    if (this.#hasHiddenHost()) await this.#borrowAllSites(retry);
    // A host that still refuses may require the page as the referrer.
    if (CAN_WATCH_REQUESTS && allowed.size > 0 && /^https?:/.test(this.#origin))
      await withReferrer(`${this.#origin}/`, [...allowed], retry);
  }

  /** Chromium does not say where a redirect leads, so that host cannot be asked for by name. */
  #hasHiddenHost(): boolean {
    return !CAN_WATCH_REQUESTS && [...this.failures.values()].some(({ code }) => code === 'imageRedirected');
  }

  async #borrowAllSites(work: () => Promise<void>): Promise<void> {
    const wasGranted = await browser.permissions.contains(ALL_SITES);
    if (!(await this.#user.ask(ALL_SITES, uiMessage('imagesRedirectReason')))) return this.#giveUp();
    await work();
    if (!wasGranted) await browser.permissions.remove(ALL_SITES);
  }

  /** Returns the failed images for which a permission might help. */
  #blockedUrls(): string[] {
    const isBlocked = (url: string, { code, args }: UiMessage): boolean => {
      if (code === 'imageRedirected') return true;
      if (!/^https?:/.test(url) || url.startsWith(`${this.#origin}/`)) return false;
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
  if (url.startsWith('data:')) return fetchAnonymously(url);
  const tooSlow = uiMessage('imageTooSlow', IMAGE_SECONDS);
  try {
    const dataUrl = await withinSeconds(IMAGE_SECONDS, page.call('fetchImage', url), tooSlow);
    return await identifyImage(await (await fetch(dataUrl)).blob());
  } catch (error) {
    const { code } = uiMessageOf(error);
    if (code === 'imageTooSlow' || !/^https?:/.test(url)) throw error;
    // The error that the page got is more informative than a request that the browser blocked.
    return fetchAnonymously(url).catch((second) => {
      throw uiMessageOf(second).code === 'imageUnreachable' && code !== 'errorPageGone' ? error : second;
    });
  }
}

async function fetchAnonymously(url: string): Promise<ImageFile> {
  return identifyImage(
    await fetchImage(url, { referrerPolicy: 'no-referrer', credentials: 'omit', cache: 'no-store' }),
  );
}
