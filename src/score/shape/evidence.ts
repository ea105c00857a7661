// What speaks against a passage that stands in the body's box.
import { BOILERPLATE_ROLES, roleBits } from '../../lexicon/roles.ts';
import { CLOSING_CUE, SMALL_PRINT_CUE } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, sizeOf } from '../facts/regions.ts';
import { isDateline } from './clutter.ts';
import type { KeptText } from './kept-text.ts';

/** Between the headline and the first kept text; between kept texts; after the last. */
export type Place = 'opening' | 'middle' | 'tail';

const STRUCTURE_ROLE = roleBits('structure');
const BYLINE_ROLE = roleBits('byline');
const CARD_ROLE = roleBits('card');
const SOCIAL_ROLES = roleBits('comments', 'share', 'promo', 'reviews');
const ROLES_ANYWHERE = (BOILERPLATE_ROLES & ~BYLINE_ROLE) | roleBits('form');
/** Captions follow their pictures. Amid the text, a name or a time is a speaker's or a recipe's, and a side box a note. */
const ROLES_AMID = roleBits('figure');
const ROLES_AT_EDGE = roleBits('figure', 'byline', 'card', 'sidebar', 'reviews');
const TEXT_TAG = /^(?:p|li|d[td]|t[hd]|pre|blockquote|h\d|summary|caption)$/;
/** The chances below which the model's word counts as evidence. The higher one is, the more must speak with it. */
const CHANCE = { certain: 0.02, sure: 0.05, low: 0.1, amongControls: 0.15, doubted: 0.25 };
/** The share of its prose that a flow of text has in paragraphs of its own. */
const LEAST_OWN_PROSE = 0.25;
/** In passages. */
const LARGEST_TEASER = 12;
const LARGEST_CARD = 6;

/** A passage, and what lies between it and the flow of kept text around it. */
export class Evidence {
  readonly #passage: Passage;
  readonly #flow: Region;
  readonly #kept: KeptText;
  /** The child of the flow that holds the passage. */
  readonly #branch: Region;
  readonly #roles: number = 0;
  readonly #isInSection: boolean = false;

  constructor(passage: Passage, flow: Region, kept: KeptText) {
    this.#passage = passage;
    this.#flow = flow;
    this.#kept = kept;
    this.#branch = passage.region;
    for (let region: Region | undefined = passage.region; region && region !== flow; region = region.parent) {
      this.#branch = region;
      // Names inside code or a table are those of its parts: a highlighter has its own `comment`.
      if (region.roles & STRUCTURE_ROLE) this.#roles = 0;
      if (kept.isSection(region)) this.#isInSection = true;
      else this.#roles |= region.roles;
    }
    if (flow.roles & STRUCTURE_ROLE) this.#roles = STRUCTURE_ROLE;
    if (kept.headsSection(passage)) [this.#isInSection, this.#roles] = [true, 0];
  }

  /** A label such as "Related", after which the rest is not the text. */
  get closesText(): boolean {
    return (this.#passage.cues & CLOSING_CUE) > 0 && !this.#isInStructure && !this.#kept.headsSection(this.#passage);
  }

  /** A paragraph like those kept beside it, so that what interrupted them was an inset and not their end. */
  resumesText(chance: number): boolean {
    const passage = this.#passage;
    const kept = this.#kept;
    const { region, prose, linkShare, cues } = passage;
    const isParagraph = prose > 0 && linkShare < 0.5 && !(cues & SMALL_PRINT_CUE) && kept.isSetLikeKept(passage);
    return isParagraph && chance > CHANCE.low && kept.proseIn(region.parent ?? region) > 0;
  }

  /** Whether it is of a kind that stands around news and blog posts, and that manuals lack. */
  get isSocial(): boolean {
    return (this.#roles & SOCIAL_ROLES) > 0;
  }

  get isByline(): boolean {
    return (this.#roles & BYLINE_ROLE) > 0;
  }

  /** `isPlainBox` is whether the box is built like a manual, where all but the navigation is the text. */
  isClutter(place: Place, chance: number, isPlainBox: boolean): boolean {
    const { buttonShare, cues } = this.#passage;
    if (buttonShare > 0.5 || this.#roles & ROLES_ANYWHERE) return true;
    if (this.#isInSection) return false;
    if ((chance < CHANCE.certain && !this.#isInStructure) || this.#isTeaser) return true;
    if (isPlainBox) return place !== 'middle' && this.#isFrame(chance);
    if (this.#roles & (place === 'middle' ? ROLES_AMID : ROLES_AT_EDGE)) return true;
    if (this.#isInStructure) return place !== 'middle' && chance < CHANCE.sure;
    if (place === 'middle' && (this.#isInKeptCard || (this.#isPlainItem && chance > CHANCE.low))) return false;
    if (chance < (this.#branch.controls > 0 ? CHANCE.amongControls : CHANCE.sure)) return true;
    if (cues & SMALL_PRINT_CUE || (chance < CHANCE.doubted && this.#isBesideFlow)) return true;
    if (place === 'middle') return chance < CHANCE.low && !this.#isSetAsText;
    return chance < CHANCE.low || isDateline(this.#passage) || this.#passage.linkShare > 0.8 || !this.#isSetAsText;
  }

  /** What stands above and below a manual's page: its neighbours' names, its date, a request for feedback. */
  #isFrame(chance: number): boolean {
    const branch = this.#branch;
    const passage = this.#passage;
    if (branch.controls > 0 || this.isByline) return true;
    if (chance < CHANCE.sure && (branch.prose === 0 || 3 * branch.linkLength > branch.length)) return true;
    return (
      chance < CHANCE.doubted &&
      !this.#isInStructure &&
      (isDateline(this.#passage) || (passage.cues & SMALL_PRINT_CUE) > 0)
    );
  }

  /** Another page's headline, with its picture or its start. */
  get #isTeaser(): boolean {
    const branch = this.#branch;
    const passage = this.#passage;
    if (this.#isInStructure || passage.anchorShare > 0 || this.#kept.isLikeKept(branch)) return false;
    const isCard = (this.#roles & CARD_ROLE) > 0 && passage.linkShare > 0.5 && branch.images > 0;
    return (
      isCard ||
      (branch.linkedHeadings > 0 && branch.linkedHeadings === branch.headings && sizeOf(branch) <= LARGEST_TEASER)
    );
  }

  /** A small box whose main text is kept is one thing, as an embedded post is with its author. */
  get #isInKeptCard(): boolean {
    const branch = this.#branch;
    return sizeOf(branch) <= LARGEST_CARD && 2 * this.#kept.lengthIn(branch) > branch.length;
  }

  /** As in a list of ingredients, whose checkboxes and short lines make it look like a form. */
  get #isPlainItem(): boolean {
    return this.#passage.block.element.tag === 'li' && this.#passage.linkShare === 0;
  }

  get #isInStructure(): boolean {
    return (this.#roles & STRUCTURE_ROLE) > 0;
  }

  get #isSetAsText(): boolean {
    const passage = this.#passage;
    return passage.prose > 0 || TEXT_TAG.test(passage.block.element.tag) || this.#kept.isSetLikeKept(passage);
  }

  /** Among boxes of text, one that is unlike them all. */
  get #isBesideFlow(): boolean {
    const flow = this.#flow;
    const branch = this.#branch;
    const kept = this.#kept;
    return flow.ownProse < LEAST_OWN_PROSE * flow.prose && kept.proseIn(branch) === 0 && !kept.isLikeKept(branch);
  }
}
