import { pageKey } from './page-key.ts';
import { type Survey, surveyPage } from './survey.ts';
import type { OpenPage } from './types.ts';

/** Reading one table of contents opens at most this many pages. */
export const MAX_OPENED_PAGES = 400;

/** Opens each page once, and remembers whether any could not be had. */
export class Loader {
  isPartial = false;
  readonly #open: OpenPage;
  readonly #pages = new Map<string, Promise<Survey | undefined>>();

  constructor(open: OpenPage) {
    this.#open = open;
  }

  /** Loads a page without which entries may be missing. */
  async need(url: string): Promise<Survey | undefined> {
    const page = await this.load(url);
    if (!page) this.isPartial = true;
    return page;
  }

  async load(url: string): Promise<Survey | undefined> {
    const key = pageKey(url);
    if (!this.#pages.has(key) && this.#pages.size < MAX_OPENED_PAGES) {
      this.#pages.set(
        key,
        this.#open(url).then((page) => page && surveyPage(page)),
      );
    }
    return this.#pages.get(key);
  }
}
