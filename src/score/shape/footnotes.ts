import { roleBits } from '../../lexicon/roles.ts';
import { findFootnotes } from '../../recognize/footnote.ts';
import { blocksOf } from '../../snapshot/spans.ts';
import type { Shaping } from './shaping.ts';

const FOOTER = roleBits('footer');
const TEXT_ROLES = roleBits('article', 'main', 'post', 'notes');

/** A footnote stays as long as a passage that cites it does. */
export function attachFootnotes(shaping: Shaping): void {
  const { blocks } = shaping.snapshot;
  let roles: Map<number, number> | undefined;
  for (const note of findFootnotes(shaping.snapshot)) {
    const chance = shaping.highestOf(note.references.map(({ firstBlock }) => firstBlock));
    const indexes = note.content.flatMap(blocksOf);
    roles ??= new Map(shaping.page.passages.map(({ block, region }) => [block.index, region.inheritedRoles]));
    const around = roles.get(indexes[0] ?? 0) ?? 0;
    // Small print in the site's footer is not part of the text, even where the text points at it.
    if (around & FOOTER && !(around & TEXT_ROLES)) continue;
    for (const index of indexes) if (blocks[index]) shaping.raise(blocks[index], chance, 'is a footnote of kept text');
  }
}
