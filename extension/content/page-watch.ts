import { pageAddress } from '../../src/snapshot/page-address.ts';
import type { Block, Snapshot } from '../../src/snapshot/types.ts';
import { contentKey } from './gist.ts';

const EVERYTHING = { subtree: true, childList: true, characterData: true, attributes: true };
/** A clock or a counter outside the clip changes its length by less. */
const TICK_LENGTH = 20;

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

/** Whether a later snapshot differs in nothing that the clip or its highlight would show. */
export function isSameState(earlier: Snapshot, later: Snapshot, kept: ArrayLike<number>): boolean {
  if (pageAddress(earlier.url) !== pageAddress(later.url) || earlier.blocks.length !== later.blocks.length)
    return false;
  return earlier.blocks.every((block, index) => {
    const now = later.blocks[index] as Block;
    if (!kept[index]) return Math.abs(now.text.length - block.text.length) <= TICK_LENGTH;
    return (
      contentKey(now) === contentKey(block) &&
      now.media.length === block.media.length &&
      now.texts[0]?.source === block.texts[0]?.source
    );
  });
}

/** Whether the page's own markup or scripts are still arriving. A slow picture does not count. */
export function isStillLoading(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return document.readyState !== 'complete' && !load?.domContentLoadedEventStart;
}
