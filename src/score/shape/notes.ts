import { findFootnotes } from '../../recognize/footnote.ts';
import { blocksOf } from '../../snapshot/spans.ts';
import { CLOSING } from '../facts/cues.ts';
import { rolesBelow, sharedRegion } from '../facts/regions.ts';
import { roleBits } from '../facts/roles.ts';
import { CLUTTER_ROLES } from './clutter.ts';
import type { DraftClip } from './draft-clip.ts';

const FOOTER = roleBits('footer');
const TEXT_ROLES = roleBits('article', 'main', 'post', 'notes');
const SOURCES_LABEL =
  /^(?:references?|sources?|bibliography|works cited|(?:foot|end)?notes|quellen|références|referencias|参考(?:文献|资料|链接|来源)?|參考(?:文獻|資料)|注释|脚注|出典)\W{0,2}$/i;

/** A list of sources that follows kept text in the same flow stays, although it is all links. */
export function attachSources(draft: DraftClip): void {
  const { passages } = draft.page;
  for (const label of passages) {
    const before = passages[label.index - 1];
    const first = passages[label.index + 1];
    if (
      label.text.length > 24 ||
      label.linkShare > 0 ||
      !before ||
      !first ||
      !draft.keeps(before) ||
      !SOURCES_LABEL.test(label.block.text)
    )
      continue;
    const flow = sharedRegion(label.region, before.region);
    if (label.region.depth - flow.depth > 2 || rolesBelow(flow, first.region) & CLUTTER_ROLES) continue;
    draft.raise(label.block, draft.chance(before), 'is a source of kept text');
    const list = first.region.parent;
    for (const entry of passages.slice(first.index, list?.end)) {
      if (entry.headingLevel || entry.region.tagKin !== first.region.tagKin || entry.cues & CLOSING) break;
      draft.raise(entry.block, draft.chance(before), 'is a source of kept text');
    }
  }
}

/** A footnote stays as long as a passage that cites it does. */
export function attachFootnotes(draft: DraftClip): void {
  const { blocks } = draft.snapshot;
  let roles: Map<number, number> | undefined;
  for (const note of findFootnotes(draft.snapshot)) {
    const chance = note.references.reduce((most, { firstBlock }) => Math.max(most, draft.chances[firstBlock] ?? 0), 0);
    const indexes = note.content.flatMap(blocksOf);
    roles ??= new Map(draft.page.passages.map(({ block, region }) => [block.index, region.inheritedRoles]));
    const around = roles.get(indexes[0] ?? 0) ?? 0;
    // Small print in the site's footer is not part of the text, even where the text points at it.
    if (around & FOOTER && !(around & TEXT_ROLES)) continue;
    for (const index of indexes) if (blocks[index]) draft.raise(blocks[index], chance, 'is a footnote of kept text');
  }
}
