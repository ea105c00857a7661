import { BOILERPLATE_ROLES, roleBits } from '../../lexicon/roles.ts';
import { BOILERPLATE_CUES } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, rolesBelow, sharedRegion, sizeOf } from '../facts/regions.ts';
import type { Shaping } from './shaping.ts';

const FOREIGN_ROLES = (BOILERPLATE_ROLES & ~roleBits('breadcrumbs')) | roleBits('sidebar', 'form', 'card', 'header');
const LIST_TAG = /^(?:ul|ol|dl)$/;
const LEAST_ENTRIES = 5;
/** How many passages may stand between the headline and the list. */
const LONGEST_LEAD = 8;

/** Where plain lists of links under the headline outweigh the text, the page is one of contents, and they are its body. */
export function keepContents(shaping: Shaping): void {
  const { passages } = shaping.page;
  const heading = [shaping.headline, ...passages].find((passage) => passage?.headingLevel);
  if (!heading || shaping.isForum) return;
  const first = passages
    .slice(heading.index + 1, heading.index + 1 + LONGEST_LEAD)
    .find((passage) => passage.linkShare > 0.3 && isEntry(passage, sharedRegion(heading.region, passage.region)));
  if (!first) return;
  const box = sharedRegion(heading.region, first.region);
  const rest = passages.slice(first.index, box.end);
  const end = rest.findIndex(
    ({ headingLevel, linkShare, cues }) => headingLevel && !linkShare && cues & BOILERPLATE_CUES,
  );
  const entries = new Set(rest.slice(0, end < 0 ? undefined : end).filter((passage) => isEntry(passage, box)));
  const isSiteLink = ({ linkShare, index }: Passage): boolean =>
    linkShare > 0.5 && (index < box.first || index >= box.end);
  const others = passages.filter((passage) => shaping.keeps(passage) && !entries.has(passage));
  const text = others.filter((passage) => !isSiteLink(passage));
  if (entries.size < LEAST_ENTRIES || lengthOf([...entries]) < lengthOf(text)) return;
  for (const { block } of entries) shaping.raise(block, shaping.firmChance, 'is on a page of contents');
  for (const { block } of others.filter(isSiteLink)) shaping.drop(block, 'is a link outside the contents');
}

function isEntry({ block, region, anchorShare }: Passage, box: Region): boolean {
  if (anchorShare > 0.5 || rolesBelow(box, region) & FOREIGN_ROLES) return false;
  let list = block.element;
  while (list.parent && list.depth > box.element.depth && !LIST_TAG.test(list.tag)) list = list.parent;
  let around = region;
  while (around.parent && sizeOf(around) < 2) around = around.parent;
  return LIST_TAG.test(list.tag) && around.images + around.controls === 0;
}

function lengthOf(passages: Passage[]): number {
  return passages.reduce((sum, { text }) => sum + text.length, 0);
}
