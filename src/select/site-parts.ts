// Which corrections say something about the site, and which only about one page.
import { BOILERPLATE_ROLES, roleBits } from '../lexicon/roles.ts';
import { calloutOf } from '../recognize/callout.ts';
import { findHeadline } from '../recognize/headline.ts';
import { hintsOf } from '../recognize/roles.ts';
import { isTable } from '../recognize/table.ts';
import { CLOSING_CUE, cuesOf, READ_ALSO_CUE, SMALL_PRINT_CUE } from '../score/facts/cues.ts';
import { type ElementNode, isText, type SnapshotNode } from '../snapshot/types.ts';
import { type Hit, type HitReader, MOSTLY_LINKS } from './likeness.ts';

/** With more of the clip than this, a thing is the content and no furniture. */
const BODY_SHARE = 0.4;
/** With more of its text in the clip already, a box is the body's wrapper. */
const WRAPPER_SHARE = 0.75;
/** A box of the headline and no more text than this is the headline's. */
const BESIDE_HEADLINE = 100;
const MENU_BLOCKS = 3;
const MENU_ROLES = roleBits('menu', 'breadcrumbs', 'footer');
/** A box further out that is called so may be a whole column of the page. */
const MARGIN_ROLES = roleBits('header', 'sidebar');
const NO_PROSE_ROLES = BOILERPLATE_ROLES | roleBits('figure', 'header');
const PROSE_LENGTH = 150;
const LABELLED_LINE = /^[^:：]{2,24}[:：].{1,100}$/;
const CREDIT_LENGTH = 50;
/** With no more of the clip than this after it, a line closes the text. */
const CLOSING_LENGTH = 100;
const WRITING_TAGS = /^(?:pre|blockquote|dl|li|figure|h[2-6])$/;

/** Whether the hits are furniture: something that the site puts on its pages, and no author writes. */
export function areSiteParts(hits: Hit[], keep: boolean, recurs: boolean, page: HitReader): boolean {
  if (keep) return !isMenu(hits, page) && !hits.some((hit) => isHeadline(hit, page) || isWrapper(hit));
  // One figure, table or callout is the author's. Dropping all of a page's says more.
  return !takesBody(hits, page) && (recurs ? !areSections(hits) : !hits.some((hit) => isWriting(hit, page)));
}

/** Whether a nameless line may stand on every page, as a plea or a credit does, so that its words can find it there. */
export function isStandingLine({ opening, length, links, place, following }: Hit): boolean {
  if (length === 0 || cuesOf(opening) & (CLOSING_CUE | SMALL_PRINT_CUE | READ_ALSO_CUE)) return true;
  if (LABELLED_LINE.test(opening) && (place !== 'inside' || length <= CREDIT_LENGTH)) return true;
  return links > 0 && following <= CLOSING_LENGTH;
}

/** It is in every note already, as the title. */
function isHeadline({ blocks, length }: Hit, { snapshot }: HitReader): boolean {
  const { block: heading, text } = findHeadline(snapshot);
  return length <= text.length + BESIDE_HEADLINE && blocks.some((block) => block === heading || block.text === text);
}

/** Keeping it would bring in whatever else the next page puts beside its text. */
function isWrapper({ clipped, length }: Hit): boolean {
  return clipped > WRAPPER_SHARE * length;
}

function isMenu(hits: Hit[], { snapshot }: HitReader): boolean {
  const isNamedSo = (node: SnapshotNode): boolean =>
    node.parent !== undefined &&
    ((!isText(node) && (hintsOf(node, snapshot) & MENU_ROLES) !== 0) || isNamedSo(node.parent));
  const blockCount = hits.reduce((sum, { blocks }) => sum + blocks.length, 0);
  return (
    blockCount >= MENU_BLOCKS &&
    hits.every(({ node, links, roles }) => links >= MOSTLY_LINKS && (roles & MARGIN_ROLES || isNamedSo(node)))
  );
}

/** Lists of links may outweigh an article, and so may comments or a footer after it. */
export function takesBody(hits: Hit[], { clipLength }: HitReader): boolean {
  const prose = hits.filter(
    ({ place, links, roles }) => !(place === 'after' && roles & BOILERPLATE_ROLES) && links < MOSTLY_LINKS,
  );
  return prose.reduce((sum, { clipped }) => sum + clipped, 0) > Math.max(PROSE_LENGTH, BODY_SHARE * clipLength);
}

/** A run of boxes full of prose, with no name that says what else they are. */
function areSections(hits: Hit[]): boolean {
  const prose = hits.filter(
    ({ clipped, links, roles }) => clipped > PROSE_LENGTH && links < MOSTLY_LINKS && !(roles & NO_PROSE_ROLES),
  );
  return prose.length > 1;
}

/** Whether all of it is in structures that authors use, or it is a picture amid the text. */
function isWriting({ blocks, links, roles, place }: Hit, { clipLength }: HitReader): boolean {
  if (roles & BOILERPLATE_ROLES || (links >= MOSTLY_LINKS && blocks.length > 1)) return false;
  // Old pages lay everything out in a table, which says nothing about its parts.
  const isInStructure = (element: ElementNode | undefined): boolean =>
    element !== undefined &&
    element.textLength <= BODY_SHARE * clipLength &&
    (isStructure(element) || isInStructure(element.parent));
  return blocks.every(({ element, text }) => (text ? isInStructure(element) : place === 'inside'));
}

function isStructure(element: ElementNode): boolean {
  return WRITING_TAGS.test(element.tag) || isTable(element) || calloutOf(element) !== undefined;
}
