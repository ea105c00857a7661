// The model sees text alone, so images, formulas and captions follow the text around them.

import { GALLERY_CONTROL } from '../../lexicon/pictures.ts';
import { roleBits } from '../../lexicon/roles.ts';
import { isFormulaOrFilm, isIcon, isPicture } from '../../recognize/figure.ts';
import { findLayers } from '../../recognize/layer.ts';
import { hintsOf } from '../../recognize/roles.ts';
import { holds } from '../../snapshot/spans.ts';
import type { Block, ElementNode, Snapshot } from '../../snapshot/types.ts';
import type { Passage } from '../facts/passages.ts';
import { rolesBelow, sizeOf } from '../facts/regions.ts';
import { LONGEST_HEADER, type Shaping } from './shaping.ts';

const FIGURE_ROLE = roleBits('figure');
const DECORATION_ROLES = roleBits('menu', 'related', 'share', 'promo', 'byline');
const CONTROL_ROLE = roleBits('form');
const MOST_CAPTION_PASSAGES = 3;
const NEGLIGIBLE = 0.01;

export function placeFigures(shaping: Shaping): void {
  const { passages } = shaping.page;
  const captions = new Set(passages.filter(isCaption));
  const texts = passages.filter((passage) => !captions.has(passage) && (shaping.keeps(passage) || !isControl(passage)));
  const captionBlocks = new Set([...captions].map(({ block }) => block));
  const { headline } = shaping;
  const [firstKept, secondKept] = texts.filter((passage) => passage !== headline && shaping.keeps(passage));
  // The first may be a summary, with the lead picture after it.
  const start = [secondKept, firstKept].find(
    (text) => text && headline && text.index - headline.index <= LONGEST_HEADER,
  );
  const { setAside, hasOpenPost } = findLayers(shaping.snapshot);
  let next = 0;
  for (const block of shaping.snapshot.blocks) {
    if (setAside[block.index]) continue;
    if (block === texts[next]?.block) {
      next++;
    } else if (passages.length === 0) {
      shaping.raise(block, 1, 'is all that the page has');
    } else if (
      hasOpenPost &&
      firstKept &&
      block.index < firstKept.block.index &&
      isPostPicture(block, firstKept, shaping.snapshot)
    ) {
      shaping.raise(block, shaping.chance(firstKept), 'is a picture of the open post');
    } else if (!block.text || captionBlocks.has(block)) {
      const isLead = headline && start && headline.block.index < block.index && block.index < start.block.index;
      place(shaping, block, [texts[next - 1], texts[next]], isLead ? [headline, start] : undefined);
    }
  }
}

/** A gallery's arrows and counter do not part it from the text. */
function isControl({ region, buttonShare, block }: Passage): boolean {
  return buttonShare > 0.5 || (region.roles & CONTROL_ROLE) > 0 || GALLERY_CONTROL.test(block.text);
}

function isPostPicture(block: Block, text: Passage, snapshot: Snapshot): boolean {
  return !block.text && block.media.some(isPicture) && !(boxAround(block, [text], snapshot).roles & DECORATION_ROLES);
}

function isCaption({ region, linkShare, headingLevel, buttonShare }: Passage): boolean {
  if (!(region.inheritedRoles & FIGURE_ROLE) || headingLevel || linkShare > 0.9 || buttonShare > 0.5) return false;
  let figure = region;
  while (figure.images === 0 && figure.parent && sizeOf(figure.parent) <= MOST_CAPTION_PASSAGES) figure = figure.parent;
  return figure.images > 0 && figure.parent !== undefined && (rolesBelow(figure.parent, region) & FIGURE_ROLE) > 0;
}

/** `lead` is the title and the start of the text, for a block that stands between them. */
function place(shaping: Shaping, block: Block, neighbours: (Passage | undefined)[], lead?: [Passage, Passage]): void {
  const chances = neighbours.map((passage) => shaping.chance(passage));
  if (!lead && Math.max(...chances) < NEGLIGIBLE) return;
  const { box, roles } = boxAround(block, neighbours, shaping.snapshot);
  const isFigure = block.text !== '' || block.media.some(isPicture);
  const isBesideText = neighbours.some(
    (passage) => passage && shaping.keeps(passage) && passage.block.element.depth <= box.depth + 2,
  );
  const isInFlow =
    (isFigure || block.media.some(isFormulaOrFilm)) && (isBesideText || box.endBlock - box.firstBlock < 4);
  // In the flow of the text, one neighbour that shares its box is enough. Elsewhere it takes both.
  let chance = isInFlow
    ? Math.max(0, ...chances.filter((_, side) => holds(box, neighbours[side]?.block)))
    : Math.min(...chances);
  if (isFigure && lead?.some((passage) => holds(box, passage.block)))
    chance = Math.max(chance, shaping.chance(lead[1]));
  const isDecoration = roles & DECORATION_ROLES || (!block.text && block.media.every(isIcon));
  shaping.raise(block, isDecoration ? (chance * shaping.cutoff) / 2 : chance, 'stands among kept text');
}

/** The smallest element that holds the block and a neighbour, and the roles of the wrappers inside that. */
function boxAround(
  block: Block,
  neighbours: (Passage | undefined)[],
  snapshot: Snapshot,
): { box: ElementNode; roles: number } {
  let box = block.media[0] ?? block.element;
  let roles = 0;
  for (; box.parent && !holds(box, neighbours[0]?.block) && !holds(box, neighbours[1]?.block); box = box.parent) {
    roles |= hintsOf(box, snapshot);
    if (box.attributes.rel?.includes('sponsored')) roles |= DECORATION_ROLES;
  }
  return { box, roles };
}
