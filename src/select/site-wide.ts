// Tells corrections that apply to a whole site from those that apply only to one page.

import { BOILERPLATE_ROLES, roleBits } from '../lexicon/roles.ts';
import { ONE_COMMENT_CLASS } from '../lexicon/threads.ts';
import { calloutOf } from '../recognize/callout.ts';
import { findHeadline } from '../recognize/headline.ts';
import { hintsOf } from '../recognize/roles.ts';
import { isTable } from '../recognize/table.ts';
import { blocksOfPost, type Discussion } from '../recognize/thread/types.ts';
import { CLOSING_CUE, cuesOf, READ_ALSO_CUE, SMALL_PRINT_CUE } from '../score/facts/cues.ts';
import { blocksInSpan } from '../snapshot/spans.ts';
import { upFrom } from '../snapshot/tree.ts';
import { type ElementNode, isText, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';
import { type Match, type MatchReader, MOSTLY_LINKS } from './matches.ts';

/** Matches that hold more than this share of the clip are content, not boilerplate. */
const BODY_SHARE = 0.4;
/** A box with more than this share of its text in the clip already is the body's wrapper. */
const WRAPPER_SHARE = 0.75;
/** A box that has the headline and at most this many other characters counts as the headline. */
const MAX_BESIDE_HEADLINE = 100;
const MIN_MENU_BLOCKS = 3;
const MENU_ROLES = roleBits('menu', 'breadcrumbs', 'footer');
/** These roles count only on the match itself, since an ancestor that has one may be a whole column of the page. */
const MARGIN_ROLES = roleBits('header', 'sidebar');
const NON_PROSE_ROLES = BOILERPLATE_ROLES | roleBits('figure', 'header');
/** Up to this many characters are too few to count as the body or as a section of it. */
const PROSE_LENGTH = 150;
const LABELLED_LINE = /^[^:：]{2,24}[:：].{1,100}$/;
const MAX_CREDIT_LENGTH = 50;
/** A line closes the text if at most this many of the clip's characters follow it. */
const MAX_FOLLOWING_LENGTH = 100;
const AUTHOR_TAGS = /^(?:pre|blockquote|dl|li|figure|h[2-6])$/;

/** Whether the matches are something that the site puts on its pages, so that a rule may keep or drop them. */
export function areSiteWide(matches: Match[], keep: boolean, recurs: boolean, reader: MatchReader): boolean {
  if (keep) return !isMenu(matches, reader) && !matches.some((match) => isHeadline(match, reader) || isWrapper(match));
  if (takesBody(matches, reader)) return false;
  // A single figure, table or callout is the author's. Dropping several shows a preference for the whole site.
  return recurs ? !areSections(matches) : !matches.some((match) => isAuthorContent(match, reader));
}

/** Whether an unnamed line may be on every page, as a credit or a call to subscribe is, so a rule can use its words. */
export function mayRecurOnSite({ opening, length, links, place, following }: Match): boolean {
  if (length === 0 || cuesOf(opening) & (CLOSING_CUE | SMALL_PRINT_CUE | READ_ALSO_CUE)) return true;
  if (LABELLED_LINE.test(opening) && (place !== 'inside' || length <= MAX_CREDIT_LENGTH)) return true;
  return links > 0 && following <= MAX_FOLLOWING_LENGTH;
}

/** The headline needs no keep rule, since every note has it as its title. */
function isHeadline({ blocks, length }: Match, { snapshot }: MatchReader): boolean {
  const { block: heading, text } = findHeadline(snapshot);
  if (length > text.length + MAX_BESIDE_HEADLINE) return false;
  return blocks.some((block) => block === heading || block.text === text);
}

/** Keeping the body's wrapper would bring in whatever else the next page puts beside its text. */
function isWrapper({ clipped, length }: Match): boolean {
  return clipped > WRAPPER_SHARE * length;
}

function isMenu(matches: Match[], { snapshot }: MatchReader): boolean {
  const isInMenu = (node: SnapshotNode): boolean =>
    upFrom(isText(node) ? node.parent : node).some((at) => at.parent && hintsOf(at, snapshot) & MENU_ROLES);
  const blockCount = matches.reduce((sum, { blocks }) => sum + blocks.length, 0);
  if (blockCount < MIN_MENU_BLOCKS) return false;
  return matches.every(({ node, links, roles }) => links >= MOSTLY_LINKS && (roles & MARGIN_ROLES || isInMenu(node)));
}

/** Whether the matches hold much of the body. Links and trailing boilerplate do not count: they may outweigh it. */
export function takesBody(matches: Match[], { clipLength }: MatchReader): boolean {
  const prose = matches.filter(
    ({ place, links, roles }) => !(place === 'after' && roles & BOILERPLATE_ROLES) && links < MOSTLY_LINKS,
  );
  return prose.reduce((sum, { clipped }) => sum + clipped, 0) > Math.max(PROSE_LENGTH, BODY_SHARE * clipLength);
}

/** Whether several matches are full of prose, and have no role that says what else they are. */
function areSections(matches: Match[]): boolean {
  const prose = matches.filter(
    ({ clipped, links, roles }) => clipped > PROSE_LENGTH && links < MOSTLY_LINKS && !(roles & NON_PROSE_ROLES),
  );
  return prose.length > 1;
}

/** Whether the whole match is in structures that authors use, or is a picture inside the text. */
function isAuthorContent({ blocks, links, roles, place }: Match, { clipLength }: MatchReader): boolean {
  if (roles & BOILERPLATE_ROLES || (links >= MOSTLY_LINKS && blocks.length > 1)) return false;
  // Old pages lay everything out in a table, which says nothing about its parts.
  const isInStructure = (element: ElementNode | undefined): boolean =>
    element !== undefined &&
    element.textLength <= BODY_SHARE * clipLength &&
    (isStructure(element) || isInStructure(element.parent));
  return blocks.every(({ element, text }) => (text ? isInStructure(element) : place === 'inside'));
}

function isStructure(element: ElementNode): boolean {
  return AUTHOR_TAGS.test(element.tag) || isTable(element) || calloutOf(element) !== undefined;
}

/**
 * Returns the dropped blocks that show only what the user thinks of single posts, so that no rule is made from them.
 * Dropping every one of several posts, or a part of more than one, applies to the site.
 */
export function blocksOfSinglePosts(
  { elements }: Snapshot,
  discussion: Discussion | undefined,
  corrections: ReadonlyMap<number, boolean>,
): number[] {
  // Comments with no name or date are not read as a discussion.
  const posts =
    discussion?.posts.map(blocksOfPost) ??
    elements.filter(({ attributes }) => ONE_COMMENT_CLASS.test(attributes.class ?? '')).map(blocksInSpan);
  const isDropped = (block: number): boolean => corrections.get(block) === false;
  const touched = posts.filter((blocks) => blocks.some(isDropped));
  if (touched.length <= 1) return touched.flat();
  const whole = touched.filter((blocks) => blocks.every(isDropped));
  return whole.length < posts.length ? whole.flat() : [];
}
