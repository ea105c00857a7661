import pMap from 'p-map';
import { imagesOf } from '../../document/contents.ts';
import type { Book, Picture } from '../../html/book.ts';
import { fromDataUrl } from '../../html/data-url.ts';
import { linkedPictures } from '../../html/pictures.ts';
import { imageExtensionOf } from '../../note/image-type.ts';
import { publicAddress } from '../../shared/address/clean.ts';
import { webUrl } from '../../shared/address/resolve.ts';
import { ClipError } from '../../shared/error.ts';
import type { Settings } from '../convert.ts';
import { describeError, report, showProgress } from '../terminal.ts';
import type { Clipped } from './clipped.ts';
import { readPictureFile } from './disk-picture.ts';

const PICTURES_AT_ONCE = 6;
const MAX_TOTAL_MB = 200;
const MAX_TOTAL_BYTES = MAX_TOTAL_MB * 1024 * 1024;
/** No request for an input's pictures starts after this time. */
const MINUTES = { article: 2, manual: 10 };
const SHOWN_DATA_LENGTH = 40;

type Fetch = (url: URL) => Promise<Uint8Array>;

/** Gathers the pictures of one book, and knows why each of the others is missing. */
export class Pictures {
  readonly held = new Map<string, Picture>();
  readonly #settings: Settings;
  readonly #mayFetch: boolean;
  /** The input that each picture was met in, and the reason if it could not be read. */
  readonly #met = new Map<string, { source: string; failure?: string }>();
  #size = 0;

  constructor(settings: Settings, mayFetch: boolean) {
    this.#settings = settings;
    this.#mayFetch = mayFetch;
  }

  async gather(clipped: Clipped, source: string): Promise<void> {
    const all = new Set(clipped.chapters.flatMap(({ nodes }) => imagesOf(nodes)));
    const wanted = [...all].filter((src) => !this.held.has(src));
    const fetch = this.#mayFetch && wanted.some((src) => webUrl(src)) ? await this.#fetcher(clipped) : undefined;
    let done = 0;
    const gatherOne = async (src: string): Promise<void> => {
      const failure = await this.#take(src, clipped, fetch).then(() => undefined, explain);
      this.#met.set(src, { source, failure });
      if (fetch) showProgress(`${++done}/${wanted.length} pictures`);
    };
    await pMap(wanted, gatherOne, { concurrency: PICTURES_AT_ONCE });
  }

  /** Names each picture that the book lacks. Returns the number of the rest, which only need `--images`. */
  reportMissing(book: Book): number {
    let unfetched = 0;
    for (const src of linkedPictures(book)) {
      const { source, failure } = this.#met.get(src) ?? {};
      const extension = this.held.get(src)?.extension;
      const unusable =
        extension && extension !== 'svg' ? `Its type, ${extension.toUpperCase()}, cannot be shown.` : 'It is damaged.';
      if (!this.#mayFetch && !extension && webUrl(src)) unfetched++;
      else report(`${nameOf(src)}: This picture is missing. ${failure ?? unusable}`, source);
    }
    return unfetched;
  }

  async #fetcher(clipped: Clipped): Promise<Fetch> {
    const minutes = clipped.chapters.length > 1 ? MINUTES.manual : MINUTES.article;
    const signal = AbortSignal.timeout(minutes * 60_000);
    const fetch = (await import('./web-picture.ts')).pictureFetcher(clipped, this.#settings, signal);
    return (url) =>
      fetch(url).catch((error: unknown) => {
        throw error === signal.reason ? new Error(`The other pictures took over ${minutes} minutes.`) : error;
      });
  }

  async #take(src: string, clipped: Clipped, fetch: Fetch | undefined): Promise<void> {
    // The writers decode these themselves.
    if (src.startsWith('data:')) return;
    this.#checkRoom(0);
    const picture = await readPicture(src, clipped, fetch).catch(async (error: unknown) => {
      for (const address of clipped.copies.get(src) ?? []) {
        const copy = await readPicture(address, clipped).catch(() => undefined);
        if (copy) return copy;
      }
      throw error;
    });
    this.#checkRoom(picture.bytes.length);
    this.#size += picture.bytes.length;
    this.held.set(src, picture);
  }

  /** Once a picture does not fit, the book counts as full, so that no more are fetched in vain. */
  #checkRoom(bytes: number): void {
    if (this.#size + bytes < MAX_TOTAL_BYTES) return;
    this.#size = MAX_TOTAL_BYTES;
    throw new Error(`The pictures would be over ${MAX_TOTAL_MB} MB in all.`);
  }
}

async function readPicture(address: string, clipped: Clipped, fetch?: Fetch): Promise<Picture> {
  const bytes = clipped.archived.get(address) ?? fromDataUrl(address) ?? (await readBytes(address, clipped, fetch));
  const extension = imageExtensionOf(bytes);
  if (!extension) throw new Error('It is not an image.');
  return { bytes, extension };
}

async function readBytes(address: string, { folder }: Clipped, fetch: Fetch | undefined): Promise<Uint8Array> {
  if (address.startsWith('file:')) return readPictureFile(address, folder);
  if (!URL.canParse(address)) throw new Error("Its address is relative. Give the page's own with --url.");
  const url = webUrl(address);
  if (!url) throw new Error('It existed only in the browser that showed the page.');
  if (!fetch) throw new Error('It was not saved with the page.');
  return fetch(url);
}

function explain(error: unknown): string {
  return error instanceof ClipError && error.code === 'too-large' ? 'It is over 20 MB.' : describeError(error);
}

function nameOf(src: string): string {
  return src.startsWith('data:') ? `${src.slice(0, SHOWN_DATA_LENGTH)}…` : publicAddress(src);
}
