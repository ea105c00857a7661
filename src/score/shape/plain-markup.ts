import { isInCode } from '../../recognize/code.ts';
import type { Snapshot } from '../../snapshot/types.ts';
import { CLOSING } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, rolesBelow } from '../facts/regions.ts';
import { roleBits } from '../facts/roles.ts';
import { endsSentence } from '../facts/words.ts';
import { runningSums, sumBetween } from '../sums.ts';
import { CLUTTER_CUES, NON_BODY_ROLES, STRUCTURE_ROLE } from './clutter.ts';
import { LEAST_CHANCE, type Shaping } from './shaping.ts';

const LEAST_HELD = 0.95;
const LEAST_KEPT_PROSE = 0.6;
const MOST_LINK_SHARE = 0.25;
const FOREIGN_ROLES = NON_BODY_ROLES | roleBits('reviews', 'sidebar');
const TEXT_TAGS = new Set(['p', 'li', 'dt', 'dd', 'th', 'td', 'pre', 'blockquote']);

/**
 * A manual or a long article is one box of plain markup, most of whose prose the model keeps.
 * There, plain markup is body however little it looks like prose: a table of packages, a list of steps.
 */
export function keepPlainMarkup(shaping: Shaping): void {
  const { passages } = shaping.page;
  const keptProse = runningSums(passages, (passage) => (shaping.keeps(passage) ? passage.prose : 0));
  const box = shaping.isForum ? undefined : textBox(shaping, keptProse);
  if (!box) return;

  const { headline } = shaping;
  // The opening lies between the headline and the first kept text. It has the byline too, so less of it is trusted.
  let part: 'outside' | 'opening' | 'text' = headline?.index === box.first - 1 ? 'opening' : 'outside';
  for (const passage of passages.slice(box.first, box.end)) {
    const chance = shaping.chance(passage);
    if (passage === headline && part === 'outside') part = 'opening';
    else if (chance >= shaping.cutoff) part = 'text';
    else if (passage.cues & CLOSING && passage.headingLevel) part = 'outside';
    else if (part === 'outside' || (part === 'opening' && !opensText(passage, chance, shaping.snapshot))) continue;
    else if (isPlain(passage, box, chance) && !isForeign(passage.region, box, keptProse)) {
      // It is the first to go when the slider rises.
      shaping.raise(passage.block, shaping.cutoff * (1 + chance / 2), 'is plain markup among kept prose');
    }
  }
}

function opensText({ block }: Passage, chance: number, snapshot: Snapshot): boolean {
  return (endsSentence(block.text) && chance > 3 * LEAST_CHANCE) || isInCode(block, snapshot);
}

function textBox(shaping: Shaping, keptProse: Float64Array): Region | undefined {
  const { passages, regions } = shaping.page;
  const kept = runningSums(passages, (passage) => (shaping.keeps(passage) ? passage.text.length : 0));
  const all = sumBetween(kept, 0, passages.length);
  let box =
    all > 0 ? regions.findLast(({ first, end }) => sumBetween(kept, first, end) >= LEAST_HELD * all) : undefined;
  if (!box || sumBetween(keptProse, box.first, box.end) < LEAST_KEPT_PROSE * box.prose) return undefined;
  // Take in the sections beside it, and stop short of the menus.
  while (
    box.parent?.parent &&
    box.parent.linkLength - box.linkLength < MOST_LINK_SHARE * (box.parent.length - box.length)
  )
    box = box.parent;
  return box;
}

function isPlain(
  { block, region, cues, buttonShare, anchorShare, linkShare }: Passage,
  box: Region,
  chance: number,
): boolean {
  const { tag } = block.element;
  if (buttonShare > 0.5 || !TEXT_TAGS.has(tag)) return false;
  const isContents = tag === 'dt' && anchorShare > 0.9;
  if (rolesBelow(box, region) & STRUCTURE_ROLE) return !isContents;
  return linkShare < (endsSentence(block.text) ? 0.9 : 0.5) && !(cues & CLUTTER_CUES) && chance > LEAST_CHANCE;
}

/** Names count only below the nearest kept prose: a section with the id "sharing-state" is no share bar. */
function isForeign(region: Region, box: Region, keptProse: Float64Array): boolean {
  if (region === box || sumBetween(keptProse, region.first, region.end) > 0) return false;
  return (region.roles & FOREIGN_ROLES) > 0 || isForeign(region.parent ?? box, box, keptProse);
}
