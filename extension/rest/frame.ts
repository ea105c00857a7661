import type { LoadedPage } from '../../src/contents/contents.ts';
import { unclobbered } from '../../src/shared/dom-clobbering.ts';
import { refusedLoad } from '../in-page/refused-load.ts';
import { wait } from './wait.ts';

const POLL_MS = 20;
/** A page is read without the pictures and scripts that have not come by this time after its markup. */
const LOAD_MS = 5000;
/** A page that keeps changing is read after this time. */
const MAX_SETTLING_MS = 4000;
/** The frame is as large as a laptop's window, and is laid out although nobody sees it. */
const STYLE = 'all:initial;position:fixed;top:0;left:0;width:1280px;height:900px;opacity:0;pointer-events:none';

/** A hidden frame. Its page can neither leave it nor submit a form, open a window or download a file. */
export class HiddenFrame {
  readonly #host = document.createElement('div');
  readonly #frame = document.createElement('iframe');
  readonly #signal: AbortSignal;
  readonly #observer = new MutationObserver(() => {
    this.#changedAt = performance.now();
  });
  #changedAt = 0;
  #isLoaded = false;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
    this.#host.inert = true;
    this.#host.style.cssText = 'display:contents!important';
    this.#frame.style.cssText = STYLE;
    this.#frame.allow = "autoplay 'none'";
    this.#frame.addEventListener('load', () => {
      this.#isLoaded = true;
    });
    // In a closed root outside the body, neither the page's styles nor its snapshot meet the frame.
    this.#host.attachShadow({ mode: 'closed' }).append(this.#frame);
  }

  /** The frame's page, unless it is of another origin or has not come. */
  get document(): Document | undefined {
    const inner = this.#frame.contentDocument;
    return inner && unclobbered(inner).URL !== 'about:blank' ? inner : undefined;
  }

  /** The status with which the server refused the frame's page, if it did. */
  get errorStatus(): number | undefined {
    return refusedLoad(this.document?.defaultView?.performance)?.responseStatus;
  }

  /** Loads the address with its scripts. Resolves to undefined if the site bars frames, or nothing comes in time. */
  visit(url: string, seconds: number): Promise<Document | undefined> {
    return this.#load({ sandbox: 'allow-same-origin allow-scripts', src: url }, seconds);
  }

  /** Shows a fetched page with its styles. Its scripts must not run here, where its own security policy is not in force. */
  show({ document: page, url }: LoadedPage, seconds: number): Promise<Document | undefined> {
    const { head, doctype, documentElement } = unclobbered(page);
    const declared = unclobbered(page).querySelector('base[href]')?.getAttribute('href');
    const base = document.createElement('base');
    head.prepend(base);
    base.setAttribute('href', URL.parse(declared ?? '', url)?.href ?? url);
    const srcdoc = (doctype ? '<!doctype html>' : '') + documentElement.outerHTML;
    return this.#load({ sandbox: 'allow-same-origin', srcdoc }, seconds);
  }

  /** Waits until the page has not changed for `quiet` milliseconds. */
  settle(quiet: number): Promise<boolean> {
    return this.#until(() => performance.now() - this.#changedAt >= quiet, MAX_SETTLING_MS);
  }

  /** Resolves to true as soon as the page changes, and to false if it does not in this time. */
  changesWithin(milliseconds: number): Promise<boolean> {
    const before = this.#changedAt;
    return this.#until(() => this.#changedAt !== before, milliseconds);
  }

  remove(): void {
    this.#observer.disconnect();
    this.#host.remove();
  }

  async #load(attributes: Record<string, string>, seconds: number): Promise<Document | undefined> {
    for (const [name, value] of Object.entries(attributes)) this.#frame.setAttribute(name, value);
    document.documentElement.append(this.#host);
    const isParsed = (): boolean => (this.document?.readyState ?? 'loading') !== 'loading';
    await this.#until(() => this.#isLoaded || isParsed(), seconds * 1000);
    if (!isParsed()) return undefined;
    await this.#until(() => this.#isLoaded, LOAD_MS);
    const inner = this.document;
    if (inner) this.#observer.observe(inner, { subtree: true, childList: true, characterData: true });
    this.#changedAt = performance.now();
    return inner;
  }

  async #until(holds: () => boolean, milliseconds: number): Promise<boolean> {
    const end = performance.now() + milliseconds;
    while (!holds() && performance.now() < end) {
      this.#signal.throwIfAborted();
      await wait(POLL_MS);
    }
    return holds();
  }
}
