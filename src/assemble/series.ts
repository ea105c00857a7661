// Follows a pager from one page to the other pages of its text, thread or list.
import { pageKey } from '../contents/page-key.ts';
import type { Pager } from '../recognize/pager/pager.ts';

export interface SeriesPage {
  /** The address after redirects. */
  url: string;
  pager: Pager | undefined;
  /** Pages with the same content have the same digest. */
  digest: string;
}

/** A page of the series, or the error in its place. */
export type Slot<Page> = { url: string; number: number | undefined } & ({ page: Page } | { error: unknown });

/** Why the series ends early. `url` is the page that was not taken. */
export interface Stop {
  reason: 'loop' | 'repeat' | 'limit' | 'stopped';
  url: string;
}

export interface Following<Page> {
  load(url: string): Promise<Page>;
  /** The series gains no more pages once it has this many. */
  maxPages: number;
  signal?: AbortSignal;
  onProgress?(): void;
}

type Step = -1 | 1;

/** After this many failures in a row, the site is taken to be down. */
const MAX_FAILURES = 3;

export class Series<Page extends SeriesPage> {
  /** The pages in reading order. */
  readonly slots: Slot<Page>[];
  readonly start: Slot<Page>;
  stops: Stop[] = [];
  /** The addresses that any page's pager gives by number. */
  readonly #numbered = new Map<number, string>();

  constructor(page: Page) {
    this.start = { url: page.url, number: page.pager?.number, page };
    this.slots = [this.start];
    this.#learnFrom(page);
  }

  get pages(): Page[] {
    return this.slots.flatMap((slot) => ('page' in slot ? [slot.page] : []));
  }

  get failures(): { url: string; error: unknown }[] {
    return this.slots.filter((slot) => 'error' in slot);
  }

  /** Whether following again could add a page. */
  get isUnfinished(): boolean {
    return this.failures.length > 0 || this.stops.some(({ reason }) => reason === 'limit' || reason === 'stopped');
  }

  /** Tries the failed pages again, and goes on from both ends. It never rejects. */
  async follow(following: Following<Page>): Promise<void> {
    this.stops = [];
    for (const slot of this.slots.filter((each) => 'error' in each)) {
      const loaded = await this.#load(slot, following);
      const at = this.slots.indexOf(slot);
      if ('reason' in loaded && loaded.reason === 'stopped') break;
      this.slots.splice(at, 1, ...('reason' in loaded ? [] : [loaded]));
    }
    for (const step of [-1, 1] as const) {
      const stop = await this.#extend(step, following);
      if (stop) this.stops.push(stop);
    }
  }

  async #extend(step: Step, following: Following<Page>): Promise<Stop | undefined> {
    for (let failures = 0; failures < MAX_FAILURES; ) {
      const last = this.slots.at(step > 0 ? -1 : 0) as Slot<Page>;
      const number = last.number === undefined ? undefined : last.number + step;
      const url = number === 0 ? undefined : this.#addressAfter(last, step, number);
      if (!url) return undefined;
      if (this.#has(url)) return { reason: 'loop', url };
      if (this.slots.length >= following.maxPages) return { reason: 'limit', url };
      const slot = await this.#load({ url, number }, following);
      if ('reason' in slot) return slot;
      // The last page of a ring leads to the first, which may not have been seen.
      if (((slot.number ?? Number.NaN) - (last.number ?? Number.NaN)) * step < 0) return { reason: 'loop', url };
      this.slots.splice(step > 0 ? this.slots.length : 0, 0, slot);
      failures = 'error' in slot ? failures + 1 : 0;
      following.onProgress?.();
    }
    return undefined;
  }

  /** The numbers of earlier pagers lead on past a page that has failed. */
  #addressAfter(slot: Slot<Page>, step: Step, number: number | undefined): string | undefined {
    const pager = 'page' in slot ? slot.page.pager : undefined;
    if (pager) return step > 0 ? pager.next : pager.previous;
    return number === undefined ? undefined : this.#numbered.get(number);
  }

  async #load(
    { url, number }: Pick<Slot<Page>, 'url' | 'number'>,
    { load, signal }: Following<Page>,
  ): Promise<Slot<Page> | Stop> {
    try {
      signal?.throwIfAborted();
      const page = await load(url);
      if (this.pages.some(({ digest }) => digest === page.digest)) return { reason: 'repeat', url };
      this.#learnFrom(page);
      return { url, number: page.pager?.number ?? number, page };
    } catch (error) {
      return signal?.aborted ? { reason: 'stopped', url } : { url, number, error };
    }
  }

  #has(url: string): boolean {
    const key = pageKey(url);
    return this.slots.some((slot) => pageKey(slot.url) === key || ('page' in slot && pageKey(slot.page.url) === key));
  }

  #learnFrom({ pager }: Page): void {
    for (const [number, url] of pager?.pages ?? []) this.#numbered.set(number, url);
  }
}
