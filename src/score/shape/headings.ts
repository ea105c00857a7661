import { BOILERPLATE_ROLES } from '../../lexicon/roles.ts';
import { BOILERPLATE_CUES } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { rolesBelow, sharedRegion } from '../facts/regions.ts';
import type { Shaping } from './shaping.ts';

/** A heading stays as long as the start of its section does, and that of dropped clutter does not hang at the end. */
export function attachHeadings(shaping: Shaping): void {
  const { headline } = shaping;
  const { passages } = shaping.page;
  const firstKept = passages.find((passage) => shaping.keeps(passage) && passage !== headline)?.index ?? 0;
  let keptBelow = false;
  for (const passage of passages.toReversed()) {
    const next = passages[passage.index + 1];
    if (passage.headingLevel && passage !== headline) {
      const leads =
        next && passage.index >= Math.min(firstKept - 1, headline?.index ?? firstKept) && introduces(passage, next);
      if (leads) shaping.raise(passage.block, shaping.chance(next), 'heads kept text');
      else if (!keptBelow && passage.index > firstKept && passage.cues & BOILERPLATE_CUES)
        shaping.drop(passage.block, 'heads nothing');
    }
    keptBelow ||= shaping.keeps(passage);
  }
}

function introduces(heading: Passage, next: Passage): boolean {
  if (heading.cues & BOILERPLATE_CUES || (next.headingLevel > 0 && next.headingLevel <= heading.headingLevel))
    return false;
  const shared = sharedRegion(heading.region, next.region);
  return (
    heading.region.depth - shared.depth <= 2 &&
    (heading.linkShare === 0 || heading.copies.count < 4) &&
    // Its own names are left out, since they often repeat its text.
    !(rolesBelow(shared, heading.region.parent ?? shared) & BOILERPLATE_ROLES)
  );
}
