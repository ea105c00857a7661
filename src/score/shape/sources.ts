import { SOURCES_LABEL } from '../../lexicon/footnotes.ts';
import { BOILERPLATE_ROLES } from '../../lexicon/roles.ts';
import { CLOSING_CUE } from '../facts/cues.ts';
import { rolesBelow, sharedRegion } from '../facts/regions.ts';
import type { Shaping } from './shaping.ts';

/** A list of sources that follows kept text in the same flow stays, although it is all links. */
export function attachSources(shaping: Shaping): void {
  const { passages } = shaping.page;
  for (const label of passages) {
    const before = passages[label.index - 1];
    const first = passages[label.index + 1];
    if (
      label.text.length > 24 ||
      label.linkShare > 0 ||
      !before ||
      !first ||
      !shaping.keeps(before) ||
      !SOURCES_LABEL.test(label.block.text)
    )
      continue;
    const flow = sharedRegion(label.region, before.region);
    if (label.region.depth - flow.depth > 2 || rolesBelow(flow, first.region) & BOILERPLATE_ROLES) continue;
    shaping.raise(label.block, shaping.chance(before), 'is a source of kept text');
    const list = first.region.parent;
    for (const entry of passages.slice(first.index, list?.end)) {
      if (entry.headingLevel || entry.region.tagLookalikes !== first.region.tagLookalikes || entry.cues & CLOSING_CUE)
        break;
      shaping.raise(entry.block, shaping.chance(before), 'is a source of kept text');
    }
  }
}
