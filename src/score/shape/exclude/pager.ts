import { findPager } from '../../../recognize/pager/pager.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';

export function excludePager(estimate: Estimate): Evidence[] {
  const { snapshot } = estimate.context;
  const blocks = findPager(snapshot, { kept: new Uint8Array() })?.blocks ?? [];
  return exclude(
    estimate,
    blocks.flatMap((block) => snapshot.blocks[block] ?? []),
    'is in a pager',
  );
}
