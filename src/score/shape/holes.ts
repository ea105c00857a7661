// The training labels often leave out what a note needs, and a model that judges blocks one by one leaves holes.

import type { Passage } from '../facts/passages.ts';
import { type Region, rolesBelow, sharedRegion } from '../facts/regions.ts';
import { roleBits } from '../facts/roles.ts';
import { endsSentence } from '../facts/words.ts';
import { CLUTTER_CUES, CLUTTER_ROLES, NON_BODY_ROLES, STRUCTURE_ROLE } from './clutter.ts';
import { type DraftClip, LEAST_CHANCE } from './draft-clip.ts';

/** Highlighters mark code with `comment` and `meta`. */
const LOOSE_ROLES = roleBits('comments', 'byline');
const MOST_LEVELS_APART = 2;

/** Between two kept passages of one flow of text, all stays that shows no sign of being clutter. */
export function fillHoles(draft: DraftClip): void {
  const { passages } = draft.page;
  const kept = passages.filter((passage) => draft.keeps(passage));
  for (const [place, before] of kept.entries()) {
    const after = kept[place + 1];
    if (after?.index === before.index + 1) continue;
    if (after) fillHole(draft, before, after);
    extendFlow(draft, before);
  }
}

function fillHole(draft: DraftClip, before: Passage, after: Passage): void {
  const flow = sharedRegion(before.region, after.region);
  const levels = Math.max(before.region.depth, after.region.depth) - flow.depth;
  const isText = flow.ownProse >= 0.25 * flow.prose || before.region.kin === after.region.kin;
  const chance = Math.min(draft.chance(before), draft.chance(after));
  for (const passage of draft.page.passages.slice(before.index + 1, after.index)) {
    if (passage.cues & CLUTTER_CUES && !isStructure(flow, passage)) return;
    const fits = isText && levels <= MOST_LEVELS_APART;
    const belongs = isStructure(flow, passage)
      ? fits || draft.chance(passage) > 3 * LEAST_CHANCE
      : fits && readsAsBody(draft, flow, passage);
    if (belongs) draft.raise(passage.block, chance, 'fills a hole in the text');
  }
}

/** Code or a table may end the text, with no prose after it to close the hole. */
function extendFlow(draft: DraftClip, last: Passage): void {
  const flow = last.region.parent;
  if (!flow || last.prose === 0 || flow.ownProse < 0.25 * flow.prose) return;
  for (let index = last.index + 1; index < flow.end; index++) {
    const passage = draft.page.passages[index] as Passage;
    if (draft.keeps(passage) || !isStructure(flow, passage)) return;
    draft.raise(passage.block, draft.chance(last), 'continues the text');
  }
}

function isStructure(flow: Region, passage: Passage): boolean {
  const roles = rolesBelow(flow, passage.region);
  const isPlain = passage.buttonShare < 0.5 && (passage.linkShare < 0.5 || passage.block.element.tag === 'dt');
  return isPlain && (roles & STRUCTURE_ROLE) > 0 && !(roles & CLUTTER_ROLES & ~LOOSE_ROLES);
}

function readsAsBody(draft: DraftClip, flow: Region, passage: Passage): boolean {
  if (passage.headingLevel || passage.buttonShare > 0.5 || draft.chance(passage) < LEAST_CHANCE) return false;
  if (rolesBelow(flow, passage.region) & NON_BODY_ROLES) return false;
  const { tag } = passage.block.element;
  if (tag === 'li' || tag === 'blockquote' || tag === 'summary') return passage.anchorShare < 0.5;
  const isLoose = passage.copies.count === 1 && passage.region.depth - flow.depth <= MOST_LEVELS_APART;
  const labelsStructure = ((draft.page.passages[passage.index + 1]?.region.roles ?? 0) & STRUCTURE_ROLE) > 0;
  return (
    isLoose &&
    passage.linkShare < 0.9 &&
    (tag === 'p' || passage.prose > 0 || endsSentence(passage.block.text) || labelsStructure)
  );
}
