import { identifyRoughly } from '../identity/rough-body.ts';
import { findHeadline } from '../recognize/headline.ts';
import { pageAddress } from '../snapshot/page-address.ts';
import type { Snapshot } from '../snapshot/types.ts';
import { pageTextOf } from './page-text.ts';
import type { DescribedPage, MarkedPage } from './types.ts';

export function markedPageOf(snapshot: Snapshot): MarkedPage {
  return {
    text: pageTextOf(snapshot).text,
    identified: identifyRoughly(snapshot),
    address: pageAddress(snapshot),
    title: snapshot.head.title,
    headline: findHeadline(snapshot).text,
  };
}

export function describePage(snapshot: Snapshot): DescribedPage {
  const blocks: DescribedPage['blocks'] = {};
  for (const { node, start, end } of pageTextOf(snapshot).leaves)
    blocks[node.block] = { start: blocks[node.block]?.start ?? start, end };
  return { ...markedPageOf(snapshot), blocks };
}
