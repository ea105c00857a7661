import { POINTER } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { KeptText } from './kept-text.ts';
import type { Shaping } from './shaping.ts';

const MOSTLY_LINK = 0.5;

/** "Read also" goes, with the links that it brings. */
export function dropPointers(shaping: Shaping): void {
  const { passages } = shaping.page;
  let kept: KeptText | undefined;
  for (const label of passages) {
    if (!(label.cues & POINTER) || label.prose > label.text.length * MOSTLY_LINK) continue;
    let end = label.index + 1;
    while (label.linkShare < MOSTLY_LINK && isLink(passages[end])) end++;
    if (label.linkShare === 0 && end === label.index + 1) continue;
    // A manual may have a section of that name.
    if (label.headingLevel > 0) kept ??= new KeptText(shaping);
    if (kept?.headsSection(label)) continue;
    for (const { block } of passages.slice(label.index, end)) shaping.drop(block, 'points to another article');
  }
}

function isLink(passage: Passage | undefined): boolean {
  return passage !== undefined && passage.linkShare > MOSTLY_LINK;
}
