import { FIRST_PERSON, NOTICE_START } from '../../../lexicon/boilerplate.ts';
import { isInCode } from '../../../recognize/code/code.ts';
import type { Snapshot } from '../../../snapshot/types.ts';
import { textBlocksIn } from '../../facts/page.ts';
import type { Passage } from '../../facts/passages.ts';
import { type Region, sizeOf, widen } from '../../facts/regions.ts';
import { SAMPLE_LENGTH } from '../../facts/words.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';

/** A notice has a few paragraphs at most, so a larger box that starts with one holds other things too. */
const MAX_PASSAGES = 8;

/** A copyright or site notice after the text goes, with the box that it opens. */
export function excludeNotices(estimate: Estimate): Evidence[] {
  const { snapshot, page } = estimate.context;
  const { passages, headline } = page;
  const firstProse = passages.find((passage) => passage.prose > 0 && passage !== headline && estimate.keeps(passage));
  if (!firstProse) return [];
  return passages.slice(firstProse.index + 1).flatMap((passage) => {
    const isInClip = estimate.keeps(passage) || estimate.keeps(passages[passage.index + 1]);
    if (!isInClip || !opensNotice(passage, snapshot)) return [];
    const box = widen(passage.region, (around) => around.first === passage.index && sizeOf(around) <= MAX_PASSAGES);
    const blocks = textBlocksIn(page, box);
    // A manual may have a section of that name, built like its other sections.
    const isSection = passage.headingLevel > 0 && (sizeOf(box) === 1 || box.samePath.count > 1);
    const isAuthorsOwn = blocks.some(({ text }) => FIRST_PERSON.test(text));
    const isCredit = box.images > 0 && passage.block.text.startsWith('©');
    if (isSection || isAuthorsOwn || isCredit || textGoesOn(estimate, box)) return [];
    return exclude(estimate, blocks, 'is a notice after the text');
  });
}

function opensNotice({ block }: Passage, snapshot: Snapshot): boolean {
  return NOTICE_START.test(block.text.slice(0, SAMPLE_LENGTH).toLowerCase()) && !isInCode(block, snapshot);
}

function textGoesOn(estimate: Estimate, box: Region): boolean {
  const next = estimate.context.page.passages[box.end];
  return (
    next !== undefined &&
    next.prose > 0 &&
    estimate.keeps(next) &&
    next.region.parent === box.parent &&
    !opensNotice(next, estimate.context.snapshot)
  );
}
