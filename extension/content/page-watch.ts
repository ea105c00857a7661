import { pageAddress } from '../../src/snapshot/page-address.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';

const EVERYTHING = { subtree: true, childList: true, characterData: true, attributes: true };

/** Tells whether anything has happened on a page since its snapshot. It stops at the first sign, to spare the page. */
export class PageWatch {
  readonly #address = pageAddress(location.href);
  readonly #lifetime = new AbortController();

  constructor({ elements }: Snapshot) {
    const { signal } = this.#lifetime;
    const observer = new MutationObserver(() => this.stop());
    signal.addEventListener('abort', () => observer.disconnect());
    const roots = new Set<Node>([document]);
    for (const { source, tag } of elements) {
      const inner = /^i?frame$/.test(tag) ? (source as HTMLIFrameElement).contentDocument : source.shadowRoot;
      // In a form, a control's name can stand in for any property.
      if (inner && tag !== 'form') roots.add(inner);
    }
    for (const root of roots) {
      observer.observe(root, EVERYTHING);
      // A frame or a style sheet that arrives changes no node.
      root.addEventListener('load', () => this.stop(), { capture: true, signal });
    }
  }

  get hasSeenChange(): boolean {
    return this.#lifetime.signal.aborted || pageAddress(location.href) !== this.#address;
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
