import { CodedError, uiMessageOf } from '../../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import type { PageLink } from '../../messaging/page-port.ts';
import type { TabCapture } from '../../messaging/save-result.ts';
import { displayHost } from '../../storage/sites.ts';
import { mapWithProgress } from '../progress.ts';
import type { User } from '../user.ts';
import { withAllSites } from './all-sites.ts';
import { MB } from './fetch-image.ts';
import { ImageSource, PAGE_CAN_BAR_REQUESTS } from './image-source.ts';
import type { ImageFile } from './image-type.ts';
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
  capture: Pick<TabCapture, 'tabId' | 'pageUrl' | 'fromFrames'>,
  user: User,
): Promise<Collected> {
  const collection = new Collection(new URL(capture.pageUrl).origin, user);
  const source = new ImageSource(page, capture);
  await collection.collect(urls, (url) => source.fetchEitherWay(url));
  await collection.askForHosts((url) => source.fetchDirectly(url));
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
