import { CLOSING } from '../facts/cues.ts';
import { rolesBelow, sharedRegion } from '../facts/regions.ts';
import { CLUTTER_ROLES } from './clutter.ts';
import type { Shaping } from './shaping.ts';

const SOURCES_LABEL =
  /^(?:references?|sources?|bibliography|works cited|(?:foot|end)?notes|quellen|références|referencias|参考(?:文献|资料|链接|来源)?|參考(?:文獻|資料)|注释|脚注|出典)\W{0,2}$/i;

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
    if (label.region.depth - flow.depth > 2 || rolesBelow(flow, first.region) & CLUTTER_ROLES) continue;
    shaping.raise(label.block, shaping.chance(before), 'is a source of kept text');
    const list = first.region.parent;
    for (const entry of passages.slice(first.index, list?.end)) {
      if (entry.headingLevel || entry.region.tagLookalikes !== first.region.tagLookalikes || entry.cues & CLOSING)
        break;
      shaping.raise(entry.block, shaping.chance(before), 'is a source of kept text');
    }
  }
}
