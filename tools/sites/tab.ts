import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, HTTPRequest, Page } from 'puppeteer-core';
import type { BuiltSite } from './types.ts';

const ORIGIN = 'https://example.com';
/** A page has settled when it has neither fetched nor changed for this long. */
const QUIET_MS = 300;
/** A theme with an animation or a worker never settles. */
const MAX_SETTLING_MS = 6000;
const MAX_LOADING_MS = 120_000;

const TYPE_BY_EXTENSION: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};
const EXTENSION_BY_REQUEST: Record<string, string> = { document: '.html', stylesheet: '.css', script: '.js' };

/** The place of a response in a site's folder. A query makes a file of its own, as a wiki's scripts need. */
export function storedPath(url: string): string {
  const { pathname, search } = new URL(url);
  const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html');
  return search ? `${path}@${createHash('md5').update(search).digest('hex').slice(0, 12)}` : path;
}

/** A tab that shows built sites with their styles and scripts, and fetches nothing from the network. */
export class SiteTab {
  readonly page: Page;
  #site: BuiltSite = { root: '', paths: {} };
  #requests = 0;

  private constructor(page: Page) {
    this.page = page;
  }

  static async open(browser: Browser): Promise<SiteTab> {
    const tab = new SiteTab(await browser.newPage());
    await tab.page.setBypassServiceWorker(true);
    await tab.page.setRequestInterception(true);
    tab.page.on('request', (request) => void tab.#answer(request));
    return tab;
  }

  async show(site: BuiltSite, slug: string): Promise<void> {
    // Two addresses may differ only in their fragments, which would not load the page again.
    await this.page.goto('about:blank');
    this.#site = site;
    await this.page.goto(ORIGIN + site.paths[slug], { timeout: MAX_LOADING_MS });
    await this.#waitForRequests();
    await this.page.evaluate(`new Promise((resolve) => {
      let timer = setTimeout(resolve, ${QUIET_MS});
      new MutationObserver(() => {
        clearTimeout(timer);
        timer = setTimeout(resolve, ${QUIET_MS});
      }).observe(document, { subtree: true, childList: true });
      setTimeout(resolve, ${MAX_SETTLING_MS});
    })`);
  }

  /** Puppeteer's `waitForNetworkIdle` would go on waiting for a request that an earlier page left open. */
  async #waitForRequests(): Promise<void> {
    for (let waited = 0, seen = -1; seen !== this.#requests && waited < MAX_SETTLING_MS; waited += QUIET_MS) {
      seen = this.#requests;
      await sleep(QUIET_MS);
    }
  }

  #answer(request: HTTPRequest): Promise<void> {
    this.#requests++;
    const url = request.url();
    if (url.startsWith('data:')) return request.continue();
    const plain = storedPath(url.replace(/[?#].*/, ''));
    const { root, mounts = [] } = this.#site;
    const files = [
      ...[storedPath(url), plain, `${plain}.html`, `${plain}/index.html`].map((path) => join(root, path)),
      ...mounts.flatMap(({ prefix, folder }) =>
        plain.startsWith(prefix) ? join(folder, plain.slice(prefix.length)) : [],
      ),
    ];
    const file = files.find(isFile);
    if (!file) return request.abort();
    const contentType =
      TYPE_BY_EXTENSION[extname(plain)] ?? TYPE_BY_EXTENSION[EXTENSION_BY_REQUEST[request.resourceType()] ?? ''];
    return request.respond({ body: readFileSync(file), contentType, headers: { 'access-control-allow-origin': '*' } });
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
