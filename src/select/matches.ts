// Describes the nodes that a rule matches, and compares them with the sample that was stored when the rule was made.

import { SENTENCE_END } from '../lexicon/characters.ts';
import { BOILERPLATE_ROLES, roleBits } from '../lexicon/roles.ts';
import { similarity } from '../recognize/head/text.ts';
import { hintsOf } from '../recognize/roles.ts';
import { cuesOf, READ_ALSO_CUE, SMALL_PRINT_CUE } from '../score/facts/cues.ts';
import { runningSums, share, sumBetween, totalTextLength } from '../shared/sums.ts';
import { blocksOf } from '../snapshot/spans.ts';
import { isInside } from '../snapshot/tree.ts';
import { type Block, isText, type Kept, type Snapshot, type SnapshotNode } from '../snapshot/types.ts';
import type { MatchSample } from './match-sample.ts';

/** One node that a rule selects. */
export interface Match extends Omit<MatchSample, 'recurs'> {
  node: SnapshotNode;
  blocks: Block[];
  /** The number of the node's characters that are in the clip. A picture counts as one. */
  clipped: number;
  /** The number of the clip's characters that come after the node. */
  following: number;
  /** Whether the clip has sentences from the node, which an author may have written. */
  isProse: boolean;
  /** The role bits that the node's tag and names suggest. */
  roles: number;
}

const LINK_TAG = /^a$/;
const OPENING_LENGTH = 100;
/** A match is at the clip's edge if at most this share of the clip's other text lies beyond it. */
const EDGE_SHARE = 0.2;
/** On a later page, a rule's matches may be this many times as long, or as many. */
const MAX_GROWTH = 3;
/** Prose may grow less, since only its opening words are known and an author may have added to them. */
const MAX_PROSE_GROWTH = 1.5;
/** A line is prose if it has this many characters outside links, or ends as a sentence does. */
const MIN_PROSE_LENGTH = 80;
/** A shorter sample counts as this long, since the length of short lines varies freely. */
const SHORT_LINE_LENGTH = 60;
// A match resembles its sample if its share of link text differs this little, or its opening is this similar.
const MAX_LINKS_CHANGE = 0.35;
const MIN_SHARED_WORDING = 0.5;
export const MOSTLY_LINKS = 0.5;
const BOILERPLATE_OR_FORM_ROLES = BOILERPLATE_ROLES | roleBits('form');
/** A box with one of these roles never holds part of the article, whatever its words. A footer may. */
const DECISIVE_ROLES = roleBits('comments', 'related', 'share', 'promo', 'overlay', 'byline');

/** Measures nodes against the clip that the scores alone would make. */
export class MatchReader {
  readonly snapshot: Snapshot;
  readonly #clipped: Float64Array;

  constructor(snapshot: Snapshot, scored: Kept) {
    this.snapshot = snapshot;
    this.#clipped = runningSums(snapshot.blocks, ({ index, text }) => (scored[index] ? text.length || 1 : 0));
  }

  get clipLength(): number {
    return this.#clipped.at(-1) ?? 0;
  }

  readAll(nodes: SnapshotNode[]): Match[] {
    return nodes.map((node) => this.#read(node));
  }

  #read(node: SnapshotNode): Match {
    const blocks = blocksOf(node).map((index) => this.snapshot.blocks[index] as Block);
    const first = blocks[0]?.index ?? 0;
    const clipped = sumBetween(this.#clipped, first, first + blocks.length);
    const before = share(sumBetween(this.#clipped, 0, first), this.clipLength - clipped);
    const texts = blocks.flatMap((block) => block.texts);
    const linked = texts.filter(({ parent }) => isInside(parent, LINK_TAG));
    const words = blocks.slice(0, OPENING_LENGTH).map(({ text }) => text.slice(0, OPENING_LENGTH));
    return {
      node,
      blocks,
      clipped,
      following: sumBetween(this.#clipped, first + blocks.length, Infinity),
      isProse: blocks.some((block) => sumBetween(this.#clipped, block.index, block.index + 1) > 0 && isProse(block)),
      roles: isText(node) ? 0 : hintsOf(node, this.snapshot),
      opening: [...words.filter(Boolean).join(' ')].slice(0, OPENING_LENGTH).join(''),
      length: totalTextLength(blocks),
      links: share(totalTextLength(linked), totalTextLength(texts)),
      place: before <= EDGE_SHARE ? 'before' : before >= 1 - EDGE_SHARE ? 'after' : 'inside',
    };
  }
}

/** Makes the sample to store with a rule. The longest match represents them all. */
export function sampleOf(matches: Match[]): MatchSample {
  const { opening, length, place } = matches.reduce((one, other) => (other.length > one.length ? other : one));
  return { opening, length, links: Math.round(100 * linkShareOf(matches)) / 100, place, recurs: matches.length > 1 };
}

/** Returns the matches that are the same kind of content as the rule's sample. */
export function similarMatches(matches: Match[], sample: MatchSample, keep: boolean): Match[] {
  const hasSimilarLinks = Math.abs(linkShareOf(matches) - sample.links) <= MAX_LINKS_CHANGE;
  return matches.filter((match) => {
    if (match.length > MAX_GROWTH * Math.max(sample.length, SHORT_LINE_LENGTH)) return false;
    if (match.isProse && !keep)
      return (hasSimilarLinks && hasDecisiveRole(match, sample)) || hasSimilarWording(match, sample);
    if (similarity(match.opening, sample.opening) >= MIN_SHARED_WORDING) return true;
    if (!hasSimilarLinks) return false;
    if (keep || sample.recurs || match.roles & BOILERPLATE_OR_FORM_ROLES) return true;
    if (matches.length > MAX_GROWTH) return false;
    if ((match.blocks.length > 1 || match.roles) && Math.min(match.links, sample.links) >= MOSTLY_LINKS) return true;
    // Only position is left to judge by, and inside the text it cannot tell the site's box from the author's.
    return match.place === sample.place && sample.place !== 'inside';
  });
}

/** One dropped caption may be a one-off, but a user who drops several wants no captions. */
function hasDecisiveRole({ roles }: Match, { recurs }: MatchSample): boolean {
  return (roles & (recurs ? DECISIVE_ROLES | roleBits('figure') : DECISIVE_ROLES)) !== 0;
}

function hasSimilarWording({ opening, length }: Match, sample: MatchSample): boolean {
  if (length > MAX_PROSE_GROWTH * Math.max(sample.length, SHORT_LINE_LENGTH)) return false;
  const hasSameCue = (cuesOf(opening) & cuesOf(sample.opening) & (SMALL_PRINT_CUE | READ_ALSO_CUE)) !== 0;
  return hasSameCue || similarity(opening, sample.opening) >= MIN_SHARED_WORDING;
}

function isProse({ text, texts }: Block): boolean {
  const unlinked = totalTextLength(texts.filter(({ parent }) => !isInside(parent, LINK_TAG)));
  return unlinked >= MIN_PROSE_LENGTH || (unlinked > MOSTLY_LINKS * text.length && SENTENCE_END.test(text));
}

function linkShareOf(matches: Match[]): number {
  const linked = matches.reduce((sum, { links, length }) => sum + links * length, 0);
  const all = matches.reduce((sum, { length }) => sum + length, 0);
  return share(linked, all);
}
