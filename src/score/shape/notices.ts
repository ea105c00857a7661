import { FIRST_PERSON, NOTICE_START } from '../../lexicon/boilerplate.ts';
import { isInCode } from '../../recognize/code/code.ts';
import type { Snapshot } from '../../snapshot/types.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, sizeOf } from '../facts/regions.ts';
import type { Shaping } from './shaping.ts';

const MOST_PASSAGES = 8;

/** A copyright or site notice after the text goes with the box that it opens, however long that is. */
export function dropNotices(shaping: Shaping): void {
  const { headline } = shaping;
  const { passages } = shaping.page;
  const firstProse = passages.find((passage) => passage.prose > 0 && passage !== headline && shaping.keeps(passage));
  if (!firstProse) return;
  for (const passage of passages.slice(firstProse.index + 1)) {
    const isInClip = shaping.keeps(passage) || shaping.keeps(passages[passage.index + 1]);
    if (!isInClip || !opensNotice(passage, shaping.snapshot)) continue;
    const box = boxOpenedBy(passage);
    // A manual may have a section of that name, built like its other sections.
    const isSection = passage.headingLevel > 0 && (sizeOf(box) === 1 || box.lookalikes.count > 1);
    const inside = passages.slice(box.first, box.end);
    const isAuthorsOwn = inside.some(({ block }) => FIRST_PERSON.test(block.text));
    const isCredit = box.images > 0 && passage.block.text.startsWith('©');
    if (isSection || isAuthorsOwn || isCredit || textGoesOn(shaping, box)) continue;
    for (const { block } of inside) shaping.drop(block, 'is a notice after the text');
  }
}

function opensNotice({ block }: Passage, snapshot: Snapshot): boolean {
  const start = block.text.slice(0, 120);
  return NOTICE_START.test(start) && !isInCode(block, snapshot);
}

function boxOpenedBy({ region, index }: Passage): Region {
  let box = region;
  while (box.parent?.first === index && sizeOf(box.parent) <= MOST_PASSAGES) box = box.parent;
  return box;
}

function textGoesOn(shaping: Shaping, box: Region): boolean {
  const next = shaping.page.passages[box.end];
  return (
    next !== undefined &&
    next.prose > 0 &&
    shaping.keeps(next) &&
    next.region.parent === box.parent &&
    !opensNotice(next, shaping.snapshot)
  );
}
