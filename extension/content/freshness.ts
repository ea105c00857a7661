import { contentOf, type Extent } from '../../src/select/select.ts';
import { pageAddress } from '../../src/snapshot/page-address.ts';
import type { Block, Kept, Snapshot } from '../../src/snapshot/types.ts';

/** A clock or a counter in the text is no reason to read the page again. */
const TOLERATED_CHANGE = 0.1;
/** So many blocks, spread over the page, tell whether its article is still there. */
const SAMPLE_SIZE = 500;

/** Tells whether a page has moved on since its snapshot, with no observer to slow the page down. */
export class Freshness {
  readonly #address = pageAddress(location.href);
  readonly #wasLoading = document.readyState === 'loading';
  readonly #sample: { block: Block; node: Text | undefined; data: string | undefined }[];

  constructor({ blocks }: Snapshot, extent: Extent) {
    const step = Math.ceil(blocks.length / SAMPLE_SIZE);
    this.#sample = blocks
      .filter(({ index }) => index % step === 0)
      .map((block) => {
        const node = contentOf(block, extent).texts[0]?.source;
        return { block, node, data: liveText(node) };
      });
  }

  isStale(kept: Kept): boolean {
    if (pageAddress(location.href) !== this.#address) return true;
    if (this.#wasLoading && document.readyState !== 'loading') return true;
    let total = 0;
    let changed = 0;
    for (const { block, node, data } of this.#sample) {
      if (!kept[block.index]) continue;
      total += block.text.length;
      if (liveText(node) !== data) changed += block.text.length;
    }
    return changed > total * TOLERATED_CHANGE;
  }
}

function liveText(node: Text | undefined): string | undefined {
  return node?.isConnected ? node.data : undefined;
}
