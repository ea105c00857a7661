import { READ_ALSO_CUE } from '../../facts/cues.ts';
import { textBlocksIn } from '../../facts/page.ts';
import { leadsAway, type Passage } from '../../facts/passages.ts';
import { type Region, sizeOf, widen } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { KeptText } from '../kept-text.ts';

const MOSTLY_LINK = 0.5;
/** A teaser has a title, the start of its article, a byline and a few labels. */
const MAX_TEASER_PASSAGES = 8;
/** Teasers follow an article only if the model is this sure of a paragraph above them. Otherwise they are the page's list. */
const SURE = 0.7;

/** A label such as "Read also" goes, with the links or teasers that follow it. */
export function excludeReadAlso(estimate: Estimate): Evidence[] {
  const { page } = estimate.context;
  let kept: KeptText | undefined;
  return page.passages.flatMap((label) => {
    if (!(label.cues & READ_ALSO_CUE) || label.prose > label.text.length * MOSTLY_LINK) return [];
    let end = label.linkShare < MOSTLY_LINK ? endOfTeasers(label, estimate) : label.index + 1;
    while (label.linkShare < MOSTLY_LINK && (page.passages[end]?.linkShare ?? 0) > MOSTLY_LINK) end++;
    if (label.linkShare === 0 && end === label.index + 1) return [];
    // A manual may have a section of that name.
    if (label.headingLevel > 0) kept ??= new KeptText(estimate);
    if (kept?.headsSection(label)) return [];
    return exclude(estimate, textBlocksIn(page, { first: label.index, end }), 'points to another article');
  });
}

/** Finds the end of the boxes alike that follow a label under the text, each a linked title with the start of its article. */
function endOfTeasers(label: Passage, estimate: Estimate): number {
  const { passages, headline } = estimate.context.page;
  const boxAt = (index: number): Region | undefined => {
    const start = passages[index];
    const box =
      start && leadsAway(start)
        ? widen(start.region, (around) => around.first === index && around.samePath.count > 2)
        : undefined;
    return box && sizeOf(box) > 1 && sizeOf(box) <= MAX_TEASER_PASSAGES ? box : undefined;
  };
  const first = boxAt(label.index + 1);
  const followsText = (): boolean =>
    passages.slice(headline?.index ?? 0, label.index).some((line) => line.prose > 0 && estimate.of(line) > SURE);
  let end = label.index + 1;
  if (!first || !followsText()) return end;
  for (let box: Region | undefined = first; box?.samePath === first.samePath; box = boxAt(end)) end = box.end;
  return end;
}
