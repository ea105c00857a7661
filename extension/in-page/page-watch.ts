import { withoutFragment } from '../../src/shared/address/compare.ts';
import { innerRootsOf } from '../../src/snapshot/tree.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { refusedLoad } from './refused-load.ts';

const EVERYTHING = { subtree: true, childList: true, characterData: true, attributes: true };

/** Detects whether the page has changed since its snapshot. It stops observing at the first change, to save work. */
export class PageWatch {
  readonly #address = location.href;
  readonly #lifetime = new AbortController();

  constructor(snapshot: Snapshot) {
    const { signal } = this.#lifetime;
    const observer = new MutationObserver(() => this.stop());
    signal.addEventListener('abort', () => observer.disconnect());
    const { shadowRoots, frames } = innerRootsOf(snapshot);
    for (const root of [document, ...shadowRoots, ...frames]) {
      observer.observe(root, EVERYTHING);
      // An iframe or a style sheet that finishes loading causes no mutation.
      root.addEventListener('load', () => this.stop(), { capture: true, signal });
    }
  }

  get hasSeenChange(): boolean {
    return this.#lifetime.signal.aborted || this.hasMoved;
  }

  get hasMoved(): boolean {
    return location.href !== this.#address;
  }

  stop(): void {
    this.#lifetime.abort();
  }
}

/** Whether the page's own markup or scripts are still arriving. A slow picture does not count. */
export function isStillLoading(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return document.readyState !== 'complete' && !load?.domContentLoadedEventStart;
}

/** Returns the status with which the server refused the page, unless an app has gone on to another address since. */
export function errorStatus(): number | undefined {
  const load = refusedLoad(performance);
  return load && withoutFragment(load.name) === withoutFragment(location.href) ? load.responseStatus : undefined;
}
