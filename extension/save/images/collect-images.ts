import { CodedError, faultOf } from '../../i18n/errors.ts';
import { type Phrase, phrase } from '../../i18n/phrase.ts';
import type { PageLink } from '../../messaging/page-link.ts';
import { mapWithProgress, type User, withinSeconds } from '../progress.ts';
import { fetchImage, IMAGE_SECONDS, MB } from './fetch-image.ts';
import { CAN_SET_REFERRER, permissionsFor, withReferrer } from './referrer.ts';

const IMAGES_AT_ONCE = 6;
const MAX_TOTAL_MB = 200;
/** After this no more are started. The clock stands still while the user is asked. */
const TOTAL_SECONDS = 120;

export interface Collected {
  images: Map<string, Blob>;
  /** The reason, by URL. */
  failures: Map<string, Phrase>;
}

/** Tries every image with the permissions at hand, then asks for the hosts of those that were out of reach. */
export async function collectImages(urls: string[], page: PageLink, pageUrl: string, user: User): Promise<Collected> {
  const images = new Map<string, Blob>();
  const failures = new Map<string, Phrase>();
  let size = 0;
  let timeLeft = TOTAL_SECONDS * 1000;

  async function collect(batch: string[], fetchOne: (url: string) => Promise<Blob>): Promise<void> {
    const deadline = performance.now() + timeLeft;
    await mapWithProgress(batch, IMAGES_AT_ONCE, user, async (url) => {
      try {
        if (performance.now() > deadline) throw new CodedError('imagesOutOfTime', TOTAL_SECONDS);
        const image = size < MAX_TOTAL_MB * MB ? await fetchOne(url) : undefined;
        if (!image || size + image.size > MAX_TOTAL_MB * MB) throw new CodedError('imagesOutOfRoom', MAX_TOTAL_MB);
        size += image.size;
        images.set(url, image);
        failures.delete(url);
      } catch (error) {
        failures.set(url, faultOf(error));
      }
    });
    timeLeft = deadline - performance.now();
  }

  await collect(urls, (url) => fetchEitherWay(url, page));

  const { origin } = new URL(pageUrl);
  const barred = (): string[] =>
    urls.filter((url) => /^https?:/.test(url) && !url.startsWith(`${origin}/`) && isBarred(failures.get(url)));
  const hosts = [...new Set(barred().map((url) => new URL(url).hostname))];
  if (hosts.length === 0) return { images, failures };

  if (await user.ask(permissionsFor(hosts), phrase('imagesReason', hosts.join(', ')))) {
    await collect(barred(), fetchAnonymously);
    // A host that still refuses may want to be asked by the page, which could not read the answer.
    if (CAN_SET_REFERRER && /^https?:/.test(origin)) {
      await withReferrer(`${origin}/`, hosts, () => collect(barred(), fetchAnonymously));
    }
  } else for (const url of barred()) failures.set(url, phrase('imageNotAllowed'));
  return { images, failures };
}

/** Whether a permission for the host might help. */
function isBarred(fault: Phrase | undefined): boolean {
  if (fault?.code === 'imageRefused') return fault.args[0] === 401 || fault.args[0] === 403;
  return fault?.code === 'imageUnreachable';
}

/** Some hosts want the page as the referrer, and others refuse any referrer but their own or none. */
async function fetchEitherWay(url: string, page: PageLink): Promise<Blob> {
  if (url.startsWith('data:')) return fetchAnonymously(url);
  const tooSlow = phrase('imageTooSlow', IMAGE_SECONDS);
  try {
    return await (await fetch(await withinSeconds(IMAGE_SECONDS, page.call('fetchImage', url), tooSlow))).blob();
  } catch (error) {
    const { code } = faultOf(error);
    if (code === 'imageTooSlow' || !/^https?:/.test(url)) throw error;
    // What the host told the page says more than a request that the browser blocked.
    return fetchAnonymously(url).catch((second) => {
      throw faultOf(second).code === 'imageUnreachable' && code !== 'errorPageGone' ? error : second;
    });
  }
}

function fetchAnonymously(url: string): Promise<Blob> {
  return fetchImage(url, { referrerPolicy: 'no-referrer', credentials: 'omit', cache: 'no-store' });
}
