import { GALLERY_CONTROL } from '../../../lexicon/pictures.ts';
import { roleBits } from '../../../lexicon/roles.ts';
import { isFormulaOrVideo, isIcon, isPicture } from '../../../recognize/figure.ts';
import { findOverlays } from '../../../recognize/overlay.ts';
import { hintsOf } from '../../../recognize/roles.ts';
import { holds } from '../../../snapshot/spans.ts';
import { contains } from '../../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot } from '../../../snapshot/types.ts';
import type { Passage } from '../../facts/passages.ts';
import { rolesBelow, sizeOf } from '../../facts/regions.ts';
import { type Estimate, MAX_HEADER_PASSAGES } from '../estimate.ts';
import { type Attachment, raise } from '../evidence.ts';
import { findMainColumn } from '../main-column.ts';

const FIGURE_ROLE = roleBits('figure');
const DECORATION_ROLES = roleBits('menu', 'related', 'share', 'promo', 'byline');
const CONTROL_ROLE = roleBits('form');
/** An author's picture stands in one of these, and a theme's in a plain box. */
const WRITTEN_HOLDER = /^(?:p|figure|li|img)$/;
/** A caption, a credit and a title are the most that stand with one picture. */
const MAX_CAPTION_PASSAGES = 3;
/** Between passages this unlikely, a picture is in a menu or a footer, and its markup is not worth reading. */
const NEGLIGIBLE = 0.01;

/** The passages before and after a block, leaving out captions and controls. */
type Neighbours = [Passage | undefined, Passage | undefined];

/** The model sees text alone, so pictures, formulas and captions follow the text around them. */
export function attachFigures(start: Estimate): Attachment[] {
  const { snapshot, page } = start.context;
  const { passages, headline } = page;
  const { setAside, hasOpenPost } = findOverlays(snapshot);
  const shown = snapshot.blocks.filter(({ index }) => !setAside[index]);
  if (passages.length === 0) return [() => raise(shown, 1, 'is all that the page has')];
  const captions = new Set(passages.filter(isCaption).map(({ block }) => block));
  const texts = passages.filter((each) => !captions.has(each.block) && (start.keeps(each) || !isControl(each)));
  const [firstKept, secondKept] = texts.filter((passage) => passage !== headline && start.keeps(passage));
  // The first kept text may be a summary, with the lead picture after it.
  const opening = [secondKept, firstKept].find(
    (text) => text && headline && text.index - headline.index <= MAX_HEADER_PASSAGES,
  );
  const column = findMainColumn(start)?.element;
  const attachments: Attachment[] = [];
  let next = 0;
  for (const block of shown) {
    if (block === texts[next]?.block) {
      next++;
    } else if (hasOpenPost && firstKept && isPictureAbove(block, firstKept, snapshot)) {
      attachments.push((estimate) => raise([block], estimate.of(firstKept), 'is a picture of the open post'));
    } else if (!block.text || captions.has(block)) {
      const isLead = headline && opening && headline.block.index < block.index && block.index < opening.block.index;
      attachments.push(follow(block, [texts[next - 1], texts[next]], isLead ? opening : undefined, column));
    }
  }
  return attachments;
}

/** A gallery's arrows and counter do not part it from the text. */
function isControl({ region, buttonShare, block }: Passage): boolean {
  return buttonShare > 0.5 || (region.roles & CONTROL_ROLE) > 0 || GALLERY_CONTROL.test(block.text);
}

function isPictureAbove(block: Block, text: Passage, snapshot: Snapshot): boolean {
  const isAbove = !block.text && block.index < text.block.index && block.media.some(isPicture);
  return isAbove && !(boxAround(block, [text, undefined], snapshot).roles & DECORATION_ROLES);
}

function isCaption({ region, linkShare, headingLevel, buttonShare }: Passage): boolean {
  if (!(region.inheritedRoles & FIGURE_ROLE) || headingLevel || linkShare > 0.9 || buttonShare > 0.5) return false;
  let figure = region;
  while (figure.images === 0 && figure.parent && sizeOf(figure.parent) <= MAX_CAPTION_PASSAGES) figure = figure.parent;
  return figure.images > 0 && figure.parent !== undefined && (rolesBelow(figure.parent, region) & FIGURE_ROLE) > 0;
}

/** `opening` is the start of the text, for a lead picture that stands between the headline and it. */
function follow(
  block: Block,
  neighbours: Neighbours,
  opening: Passage | undefined,
  column: ElementNode | undefined,
): Attachment {
  let around: ReturnType<typeof boxAround> | undefined;
  return (estimate) => {
    const { snapshot, page, cutoff } = estimate.context;
    // The headline is excluded only because the note has it as its title. It still vouches for a picture beside it.
    const probabilities = neighbours.map((text) => (text === page.headline ? estimate.model : estimate).of(text));
    if (!opening && Math.max(...probabilities) < NEGLIGIBLE) return raise([], 0, '');
    around ??= boxAround(block, neighbours, snapshot);
    const { box, roles } = around;
    const isFigure = block.text !== '' || block.media.some(isPicture);
    const isBesideText = neighbours.some(
      (text, side) => text && (probabilities[side] as number) >= cutoff && text.block.element.depth <= box.depth + 2,
    );
    const hasFormula = block.media.some(({ formula }) => formula);
    const isWritten = hasFormula || (column && contains(column, box) && WRITTEN_HOLDER.test(block.element.tag));
    const isInText =
      (isFigure || block.media.some(isFormulaOrVideo)) &&
      (isBesideText || isWritten || box.endBlock - box.firstBlock < 4);
    // Within the text, one neighbour that shares its box is enough. Elsewhere it takes both.
    let probability = isInText
      ? Math.max(0, ...probabilities.filter((_, side) => holds(box, neighbours[side]?.block)))
      : Math.min(...probabilities);
    if (isFigure && opening && (holds(box, opening.block) || holds(box, page.headline?.block)))
      probability = Math.max(probability, estimate.of(opening));
    // A formula is never decoration, whatever classes a script has given it.
    const isDecoration = (roles & DECORATION_ROLES && !hasFormula) || (!block.text && block.media.every(isIcon));
    return raise([block], isDecoration ? (probability * cutoff) / 2 : probability, 'stands among kept text');
  };
}

/** The smallest element that holds the block and a neighbour, and the roles of the wrappers inside that. */
function boxAround(block: Block, [before, after]: Neighbours, snapshot: Snapshot): { box: ElementNode; roles: number } {
  let box = block.media[0] ?? block.element;
  let roles = 0;
  for (; box.parent && !holds(box, before?.block) && !holds(box, after?.block); box = box.parent) {
    roles |= hintsOf(box, snapshot);
    if (box.attributes.rel?.includes('sponsored')) roles |= DECORATION_ROLES;
  }
  return { box, roles };
}
