import { roleBits } from '../../../lexicon/roles.ts';
import { CONTENTS_LABEL } from '../../../lexicon/theme.ts';
import type { Passage } from '../../facts/passages.ts';
import type { Region } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';

const CONTENTS_ROLE = roleBits('breadcrumbs');

/** A table of contents that the markup names goes, since the note has the headings. Its label goes wherever its links do. */
export function excludeTableOfContents(estimate: Estimate): Evidence[] {
  const { passages } = estimate.context.page;
  const isEntry = (passage: Passage | undefined): boolean => (passage?.anchorShare ?? 0) > 0.5;
  const blocks = passages.flatMap((passage) => {
    const next = passages[passage.index + 1];
    const isOverEntries = next && isEntry(next) && (isNamed(next) || !estimate.keeps(next));
    const isLabel =
      isOverEntries && passage.linkShare <= passage.anchorShare && CONTENTS_LABEL.test(passage.block.text);
    return isLabel || (isEntry(passage) && isNamed(passage)) ? [passage.block] : [];
  });
  return exclude(estimate, blocks, 'is in a table of contents');
}

/** A wrapper of the whole text may be named for having a table of contents, so only a box of links counts. */
function isNamed({ region }: Passage): boolean {
  for (let box: Region | undefined = region; box && 2 * box.linkLength > box.length; box = box.parent)
    if (box.roles & CONTENTS_ROLE) return true;
  return false;
}
