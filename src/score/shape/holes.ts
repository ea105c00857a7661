// The training labels often leave out what a note needs, and a model that judges blocks one by one leaves holes.

import type { Passage } from '../facts/passages.ts';
import { type Region, rolesBelow, sharedRegion } from '../facts/regions.ts';
import { roleBits } from '../facts/roles.ts';
import { endsSentence } from '../facts/words.ts';
import { CLUTTER_CUES, CLUTTER_ROLES, NON_BODY_ROLES, STRUCTURE_ROLE } from './clutter.ts';
import { LEAST_CHANCE, type Shaping } from './shaping.ts';

/** Highlighters mark code with `comment` and `meta`. */
const LOOSE_ROLES = roleBits('comments', 'byline');
const MOST_LEVELS_APART = 2;

/** Between two kept passages of one flow of text, all stays that shows no sign of being clutter. */
export function fillHoles(shaping: Shaping): void {
  const { passages } = shaping.page;
  const kept = passages.filter((passage) => shaping.keeps(passage));
  for (const [place, before] of kept.entries()) {
    const after = kept[place + 1];
    if (after?.index === before.index + 1) continue;
    if (after) fillHole(shaping, before, after);
    extendFlow(shaping, before);
  }
}

function fillHole(shaping: Shaping, before: Passage, after: Passage): void {
  const flow = sharedRegion(before.region, after.region);
  const levels = Math.max(before.region.depth, after.region.depth) - flow.depth;
  const isText = flow.ownProse >= 0.25 * flow.prose || before.region.lookalikes === after.region.lookalikes;
  const chance = Math.min(shaping.chance(before), shaping.chance(after));
  for (const passage of shaping.page.passages.slice(before.index + 1, after.index)) {
    if (passage.cues & CLUTTER_CUES && !isStructure(flow, passage)) return;
    const fits = isText && levels <= MOST_LEVELS_APART;
    const belongs = isStructure(flow, passage)
      ? fits || shaping.chance(passage) > 3 * LEAST_CHANCE
      : fits && readsAsBody(shaping, flow, passage);
    if (belongs) shaping.raise(passage.block, chance, 'fills a hole in the text');
  }
}

/** Code or a table may end the text, with no prose after it to close the hole. */
function extendFlow(shaping: Shaping, last: Passage): void {
  const flow = last.region.parent;
  if (!flow || last.prose === 0 || flow.ownProse < 0.25 * flow.prose) return;
  for (let index = last.index + 1; index < flow.end; index++) {
    const passage = shaping.page.passages[index] as Passage;
    if (shaping.keeps(passage) || !isStructure(flow, passage)) return;
    shaping.raise(passage.block, shaping.chance(last), 'continues the text');
  }
}

function isStructure(flow: Region, passage: Passage): boolean {
  const roles = rolesBelow(flow, passage.region);
  const isPlain = passage.buttonShare < 0.5 && (passage.linkShare < 0.5 || passage.block.element.tag === 'dt');
  return isPlain && (roles & STRUCTURE_ROLE) > 0 && !(roles & CLUTTER_ROLES & ~LOOSE_ROLES);
}

function readsAsBody(shaping: Shaping, flow: Region, passage: Passage): boolean {
  if (passage.headingLevel || passage.buttonShare > 0.5 || shaping.chance(passage) < LEAST_CHANCE) return false;
  if (rolesBelow(flow, passage.region) & NON_BODY_ROLES) return false;
  const { tag } = passage.block.element;
  if (tag === 'li' || tag === 'blockquote' || tag === 'summary') return passage.anchorShare < 0.5;
  const isLoose = passage.copies.count === 1 && passage.region.depth - flow.depth <= MOST_LEVELS_APART;
  const labelsStructure = ((shaping.page.passages[passage.index + 1]?.region.roles ?? 0) & STRUCTURE_ROLE) > 0;
  return (
    isLoose &&
    passage.linkShare < 0.9 &&
    (tag === 'p' || passage.prose > 0 || endsSentence(passage.block.text) || labelsStructure)
  );
}
