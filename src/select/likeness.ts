// What a remembered rule hit when it was made, so that a later page can tell whether it still hits the same sort of thing.

import { SENTENCE_END } from '../lexicon/characters.ts';
import { BOILERPLATE_ROLES, roleBits } from '../lexicon/roles.ts';
import { similarity } from '../recognize/head/text.ts';
import { hintsOf } from '../recognize/roles.ts';
import { cuesOf, READ_ALSO_CUE, SMALL_PRINT_CUE } from '../score/facts/cues.ts';
import { runningSums, share, sumBetween } from '../shared/sums.ts';
import { blocksOf } from '../snapshot/spans.ts';
import {
  type Block,
  type ElementNode,
  isText,
  type Kept,
  type Snapshot,
  type SnapshotNode,
} from '../snapshot/types.ts';
import type { MatchSample } from './match-sample.ts';

/** One thing that a rule selects. */
export interface Hit extends Omit<MatchSample, 'recurs'> {
  node: SnapshotNode;
  blocks: Block[];
  /** How much of its text is in the clip, in characters. A picture counts as one. */
  clipped: number;
  /** How much of the clip comes after it. */
  following: number;
  /** Whether the clip has sentences from it, which an author may have written. */
  isProse: boolean;
  /** What its tag and names suggest that it is for. */
  roles: number;
}

const OPENING_LENGTH = 100;
/** With no more than this share of the clip's other text beyond it, a thing is at the clip's edge. */
const EDGE_SHARE = 0.2;
/** How many times as long, or as many, a rule's hits may be on a later page. */
const MAX_GROWTH = 3;
/** The same for prose, where only the opening words are known and more may have been added after them. */
const MAX_PROSE_GROWTH = 1.5;
/** A line is prose if it ends as a sentence does, or has so many characters outside links. */
const PROSE_LINE = 80;
/** Lines shorter than this vary freely. */
const SHORT_LINE = 60;
const MAX_LINKS_CHANGE = 0.35;
const MIN_SHARED_WORDING = 0.5;
export const MOSTLY_LINKS = 0.5;
const FURNITURE_ROLES = BOILERPLATE_ROLES | roleBits('form');
/** A box of such a name holds no part of the article, whatever its words. A `footer` or a `bottom` can. */
const TELLING_ROLES = roleBits('comments', 'related', 'share', 'promo', 'overlay', 'byline');

/** Describes a page's parts against its clip as the scores alone would make it. */
export class HitReader {
  readonly snapshot: Snapshot;
  readonly #clipped: Float64Array;

  constructor(snapshot: Snapshot, scored: Kept) {
    this.snapshot = snapshot;
    this.#clipped = runningSums(snapshot.blocks, ({ index, text }) => (scored[index] ? text.length || 1 : 0));
  }

  get clipLength(): number {
    return this.#clipped.at(-1) ?? 0;
  }

  readAll(nodes: SnapshotNode[]): Hit[] {
    return nodes.map((node) => this.#read(node));
  }

  #read(node: SnapshotNode): Hit {
    const blocks = blocksOf(node).map((index) => this.snapshot.blocks[index] as Block);
    const first = blocks[0]?.index ?? 0;
    const clipped = sumBetween(this.#clipped, first, first + blocks.length);
    const before = share(sumBetween(this.#clipped, 0, first), this.clipLength - clipped);
    const texts = blocks.flatMap((block) => block.texts);
    const linked = texts.filter(({ parent }) => isInLink(parent));
    const words = blocks.slice(0, OPENING_LENGTH).map(({ text }) => text.slice(0, OPENING_LENGTH));
    return {
      node,
      blocks,
      clipped,
      following: sumBetween(this.#clipped, first + blocks.length, Infinity),
      isProse: blocks.some((block) => sumBetween(this.#clipped, block.index, block.index + 1) > 0 && isProse(block)),
      roles: isText(node) ? 0 : hintsOf(node, this.snapshot),
      opening: [...words.filter(Boolean).join(' ')].slice(0, OPENING_LENGTH).join(''),
      length: lengthOf(blocks),
      links: share(lengthOf(linked), lengthOf(texts)),
      place: before <= EDGE_SHARE ? 'before' : before >= 1 - EDGE_SHARE ? 'after' : 'inside',
    };
  }
}

/** The longest stands for them all. */
export function likenessOf(hits: Hit[]): MatchSample {
  const { opening, length, place } = hits.reduce((one, other) => (other.length > one.length ? other : one));
  return { opening, length, links: Math.round(100 * linkShareOf(hits)) / 100, place, recurs: hits.length > 1 };
}

/** The hits that are the same sort of thing as what the rule was made for. */
export function alikeAmong(hits: Hit[], known: MatchSample, keep: boolean): Hit[] {
  const isLinkedAlike = Math.abs(linkShareOf(hits) - known.links) <= MAX_LINKS_CHANGE;
  return hits.filter((hit) => {
    if (hit.length > MAX_GROWTH * Math.max(known.length, SHORT_LINE)) return false;
    if (hit.isProse && !keep) return (isLinkedAlike && hasTellingName(hit, known)) || isWordedAlike(hit, known);
    if (similarity(hit.opening, known.opening) >= MIN_SHARED_WORDING) return true;
    if (!isLinkedAlike) return false;
    if (keep || known.recurs || hit.roles & FURNITURE_ROLES) return true;
    if (hits.length > MAX_GROWTH) return false;
    if ((hit.blocks.length > 1 || hit.roles) && Math.min(hit.links, known.links) >= MOSTLY_LINKS) return true;
    // Amid the text, nothing else tells the site's box from the author's own.
    return hit.place === known.place && known.place !== 'inside';
  });
}

/** One caption is the author's, but a user who drops all of a page's means captions. */
function hasTellingName({ roles }: Hit, { recurs }: MatchSample): boolean {
  return (roles & (recurs ? TELLING_ROLES | roleBits('figure') : TELLING_ROLES)) !== 0;
}

function isWordedAlike({ opening, length }: Hit, known: MatchSample): boolean {
  if (length > MAX_PROSE_GROWTH * Math.max(known.length, SHORT_LINE)) return false;
  const isSamePlea = (cuesOf(opening) & cuesOf(known.opening) & (SMALL_PRINT_CUE | READ_ALSO_CUE)) !== 0;
  return isSamePlea || similarity(opening, known.opening) >= MIN_SHARED_WORDING;
}

function isProse({ text, texts }: Block): boolean {
  const unlinked = lengthOf(texts.filter(({ parent }) => !isInLink(parent)));
  return unlinked >= PROSE_LINE || (unlinked > MOSTLY_LINKS * text.length && SENTENCE_END.test(text));
}

function linkShareOf(hits: Hit[]): number {
  const linked = hits.reduce((sum, { links, length }) => sum + links * length, 0);
  const all = hits.reduce((sum, { length }) => sum + length, 0);
  return share(linked, all);
}

function lengthOf(pieces: readonly { text: string }[]): number {
  return pieces.reduce((sum, { text }) => sum + text.length, 0);
}

function isInLink(element: ElementNode | undefined): boolean {
  return element !== undefined && (element.tag === 'a' || isInLink(element.parent));
}
