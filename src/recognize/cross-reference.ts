import { CROSS_REFERENCE_LEAD, CROSS_REFERENCE_TARGET_NAME, FOOTNOTE_TARGET_NAME } from '../lexicon/footnotes.ts';
import { EQUATION_NUMBER } from '../lexicon/formulas.ts';
import { textOf } from '../snapshot/text.ts';
import { isInside, siblingIndexOf, upFrom } from '../snapshot/tree.ts';
import { type ElementNode, isText, type Snapshot } from '../snapshot/types.ts';

const NUMBERED_PART_TAG = /^(?:figure|figcaption|caption|pre)$/;
/** The word before a link is looked for in this many characters. */
const MAX_LEAD_LENGTH = 20;

/** Whether a link with a number leads to an equation, a figure, a table or a section, and so to no footnote. */
export function isCrossReference(
  link: ElementNode,
  marker: ElementNode,
  target: ElementNode,
  snapshot: Snapshot,
): boolean {
  const namesOf = ({ attributes }: ElementNode): string =>
    `${attributes.id} ${attributes.name} ${attributes.class} ${attributes.role}`;
  if ([link, ...upFrom(target, 2)].some((near) => FOOTNOTE_TARGET_NAME.test(namesOf(near)))) return false;
  if (isEquation(target, snapshot)) return true;
  if (isInside(link, /^sup$/, 2) || snapshot.elements[link.end - 1]?.tag === 'sup') return false;
  if (isInside(target, NUMBERED_PART_TAG, 2)) return true;
  if (CROSS_REFERENCE_TARGET_NAME.test(target.attributes.id ?? target.attributes.name ?? '')) return true;
  // A source is cited in square brackets after any word.
  const before = marker.parent?.children[siblingIndexOf(marker) - 1];
  const lead = before && isText(before) && !textOf(marker).startsWith('[') ? before.text.slice(-MAX_LEAD_LENGTH) : '';
  return CROSS_REFERENCE_LEAD.test(lead);
}

/** Whether a formula on a line of its own starts at the target, or beside the number that is the target. */
function isEquation(target: ElementNode, { blocks }: Snapshot): boolean {
  const [before, first, next] = [-1, 0, 1].map((offset) => blocks[target.firstBlock + offset]);
  if (!first || (first.text && !EQUATION_NUMBER.test(first.text.replace(/ ?[¶#]$/, '')))) return false;
  if (first.media.some(({ formula }) => formula)) return true;
  return (
    first.text !== '' && [before, next].some((near) => near?.text === '' && near.media.some(({ formula }) => formula))
  );
}
