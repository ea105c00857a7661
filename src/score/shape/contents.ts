// The model takes lists of links for menus, but on a manual's page of contents they are the body.

import { BOILERPLATE_ROLES, roleBits } from '../../lexicon/roles.ts';
import { totalTextLength } from '../../shared/sums.ts';
import type { Block } from '../../snapshot/types.ts';
import { BOILERPLATE_CUES } from '../facts/cues.ts';
import { isIn, type Passage } from '../facts/passages.ts';
import { type Region, rolesBelow, sharedRegion, sizeOf } from '../facts/regions.ts';
import type { Estimate } from './estimate.ts';
import { type Evidence, exclude, includeFirmly } from './evidence.ts';

const FOREIGN_ROLES = (BOILERPLATE_ROLES & ~roleBits('breadcrumbs')) | roleBits('sidebar', 'form', 'card', 'header');
const LIST_TAG = /^(?:ul|ol|dl)$/;
/** Fewer links than this are more often tags or a share bar. */
const MIN_ENTRIES = 5;
/** At most this many passages introduce the list. */
const MAX_LEAD_PASSAGES = 8;

interface Contents {
  entries: Block[];
  /** The links outside the region that holds the headline and the entries. */
  siteLinks: Block[];
}

/** Plain lists of links under the headline stay where they outweigh the page's text. */
export function includeContents(estimate: Estimate): Evidence[] {
  return [includeFirmly(estimate, findContents(estimate)?.entries ?? [], 'is on a page of contents')];
}

/** The site's links around such lists go. */
export function excludeAroundContents(estimate: Estimate): Evidence[] {
  return exclude(estimate, findContents(estimate)?.siteLinks ?? [], 'is a link outside the contents');
}

export function findContents({ model, context: { page, isForum } }: Estimate): Contents | undefined {
  const { passages } = page;
  const heading = [page.headline, ...passages].find((passage) => passage?.headingLevel);
  if (!heading || isForum) return undefined;
  const first = passages
    .slice(heading.index + 1, heading.index + 1 + MAX_LEAD_PASSAGES)
    .find((passage) => passage.linkShare > 0.3 && isEntry(passage, sharedRegion(heading.region, passage.region)));
  if (!first) return undefined;
  const box = sharedRegion(heading.region, first.region);
  const rest = passages.slice(first.index, box.end);
  const end = rest.findIndex(
    ({ headingLevel, linkShare, cues }) => headingLevel && !linkShare && cues & BOILERPLATE_CUES,
  );
  const entries = new Set(rest.slice(0, end < 0 ? undefined : end).filter((passage) => isEntry(passage, box)));
  const isSiteLink = (passage: Passage): boolean => passage.linkShare > 0.5 && !isIn(box, passage);
  const text = passages.filter((passage) => model.keeps(passage) && !entries.has(passage) && !isSiteLink(passage));
  if (entries.size < MIN_ENTRIES || totalTextLength([...entries]) < totalTextLength(text)) return undefined;
  const blocksOf = (some: Passage[]): Block[] => some.map(({ block }) => block);
  return { entries: blocksOf([...entries]), siteLinks: blocksOf(passages.filter(isSiteLink)) };
}

function isEntry({ block, region, anchorShare }: Passage, box: Region): boolean {
  if (anchorShare > 0.5 || rolesBelow(box, region) & FOREIGN_ROLES) return false;
  let list = block.element;
  while (list.parent && list.depth > box.element.depth && !LIST_TAG.test(list.tag)) list = list.parent;
  let around = region;
  while (around.parent && sizeOf(around) < 2) around = around.parent;
  return LIST_TAG.test(list.tag) && around.images + around.controls === 0;
}
