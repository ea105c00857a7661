import type { Browser, HTTPRequest, Page } from 'puppeteer-core';

export interface SavedPage {
  url: string;
  html: string;
  /** A live page runs its inline scripts, and gets a placeholder for every image. */
  live?: boolean;
  contentType?: string;
}

const PLACEHOLDER_IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400"/>';

/** A tab that shows saved pages at their own addresses, and fetches nothing. */
export class OfflineTab {
  readonly page: Page;
  #saved: SavedPage = { url: '', html: '' };

  private constructor(page: Page) {
    this.page = page;
  }

  static async open(browser: Browser): Promise<OfflineTab> {
    const tab = new OfflineTab(await browser.newPage());
    await tab.page.setRequestInterception(true);
    tab.page.on('request', (request) => void tab.#answer(request));
    return tab;
  }

  async show(saved: SavedPage): Promise<void> {
    this.#saved = saved;
    await this.page.goto(saved.url.replace(/#.*/, ''));
  }

  #answer(request: HTTPRequest): Promise<void> {
    if (request.resourceType() === 'image')
      return request.respond({ contentType: 'image/svg+xml', body: PLACEHOLDER_IMAGE });
    if (!request.isNavigationRequest() || request.frame() !== this.page.mainFrame()) return request.abort();
    const { html, live, contentType = 'text/html' } = this.#saved;
    const liveSources = live ? "; script-src 'unsafe-inline'; img-src * data:" : '';
    return request.respond({
      body: html,
      contentType: `${contentType}; charset=utf-8`,
      headers: { 'content-security-policy': `default-src 'none'; style-src 'unsafe-inline'${liveSources}` },
    });
  }
}
