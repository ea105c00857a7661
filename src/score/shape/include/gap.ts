import { BOILERPLATE_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { CLOSING_CUE, PRICE_CUE, SMALL_PRINT_CUE } from '../../facts/cues.ts';
import { isDateline, type Passage } from '../../facts/passages.ts';
import { hasOwnParagraphs, type Region, sizeOf } from '../../facts/regions.ts';
import type { KeptText } from '../kept-text.ts';

/** A gap lies between the headline and the first kept text, between kept texts, or after the last. */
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
/** Below each of these, the model's probability counts against a gap. The higher the limit, the more other signs it takes. */
const PROBABILITY = { certain: 0.02, sure: 0.05, low: 0.1, amongControls: 0.15, doubted: 0.25 };
/** Running text has this share of its prose in paragraphs of its own. With less, a region is a stack of boxes. */
const MIN_OWN_PROSE = 0.25;
/** A teaser has at most this many passages, and an embedded post or another card this many. */
const MAX_TEASER_PASSAGES = 12;
const MAX_CARD_PASSAGES = 6;

/** A passage inside the body's box that the model does not keep, and the signs that it is boilerplate. */
export class Gap {
  readonly #passage: Passage;
  /** The nearest region around the passage that is mostly kept text. */
  readonly #text: Region;
  readonly #kept: KeptText;
  /** The child of that region that holds the passage. */
  readonly #branch: Region;
  readonly #roles: number = 0;
  readonly #isInSection: boolean = false;

  constructor(passage: Passage, text: Region, kept: KeptText) {
    this.#passage = passage;
    this.#text = text;
    this.#kept = kept;
    this.#branch = passage.region;
    for (let region: Region | undefined = passage.region; region && region !== text; region = region.parent) {
      this.#branch = region;
      // Names inside code or a table are those of its parts: a highlighter has its own `comment`.
      if (region.roles & STRUCTURE_ROLE) this.#roles = 0;
      if (kept.isSection(region)) this.#isInSection = true;
      else this.#roles |= region.roles;
    }
    if (text.roles & STRUCTURE_ROLE) this.#roles = STRUCTURE_ROLE;
    if (kept.headsSection(passage)) [this.#isInSection, this.#roles] = [true, 0];
  }

  /** Whether the passage is a label such as "Related", after which the rest is not the text. */
  get closesText(): boolean {
    return (this.#passage.cues & CLOSING_CUE) > 0 && !this.#isInStructure && !this.#kept.headsSection(this.#passage);
  }

  /** Whether the passage is a paragraph like those kept beside it, so that the text was interrupted and had not ended. */
  resumesText(probability: number): boolean {
    const passage = this.#passage;
    const kept = this.#kept;
    const { region, prose, linkShare, cues } = passage;
    const isParagraph = prose > 0 && linkShare < 0.5 && !(cues & SMALL_PRINT_CUE) && kept.isSetLikeKept(passage);
    return isParagraph && probability > PROBABILITY.low && kept.proseIn(region.parent ?? region) > 0;
  }

  /** Whether the passage is of a kind that stands around news and blog posts, and that manuals lack. */
  get isSocial(): boolean {
    return (this.#roles & SOCIAL_ROLES) > 0;
  }

  get isByline(): boolean {
    return (this.#roles & BYLINE_ROLE) > 0;
  }

  /** In a box that is built like a manual, all but the navigation is the text. */
  isBoilerplate(place: Place, probability: number, isManual: boolean): boolean {
    const { buttonShare, cues } = this.#passage;
    if (buttonShare > 0.5 || this.#roles & ROLES_ANYWHERE) return true;
    if (this.#isInSection || (place === 'middle' && this.#isPricedCard)) return false;
    if (probability < PROBABILITY.certain && !this.#isInStructure) return true;
    // Amid the text, a card that the model half believes in is more often a thing under review.
    if (this.#isTeaser && (place !== 'middle' || probability < PROBABILITY.doubted)) return true;
    if (isManual) return place !== 'middle' && this.#isManualMargin(probability);
    if (this.#roles & (place === 'middle' ? ROLES_AMID : ROLES_AT_EDGE)) return true;
    if (this.#isInStructure) return place !== 'middle' && probability < PROBABILITY.sure;
    if (place === 'middle' && (this.#isInKeptCard || (this.#isPlainItem && probability > PROBABILITY.low)))
      return false;
    if (probability < (this.#branch.controls > 0 ? PROBABILITY.amongControls : PROBABILITY.sure)) return true;
    if (cues & SMALL_PRINT_CUE || (probability < PROBABILITY.doubted && this.#isOddBox)) return true;
    if (place === 'middle') return probability < PROBABILITY.low && !this.#isSetAsText;
    return (
      probability < PROBABILITY.low || isDateline(this.#passage) || this.#passage.linkShare > 0.8 || !this.#isSetAsText
    );
  }

  /** Above and below a manual's page stand its neighbours' names, its date and a request for feedback. */
  #isManualMargin(probability: number): boolean {
    const branch = this.#branch;
    const passage = this.#passage;
    if (branch.controls > 0 || this.isByline) return true;
    if (probability < PROBABILITY.sure && (branch.prose === 0 || 3 * branch.linkLength > branch.length)) return true;
    return (
      probability < PROBABILITY.doubted &&
      !this.#isInStructure &&
      (isDateline(this.#passage) || (passage.cues & SMALL_PRINT_CUE) > 0)
    );
  }

  /** A teaser is another page's headline, with its picture or its start. */
  get #isTeaser(): boolean {
    const branch = this.#branch;
    const passage = this.#passage;
    if (this.#isInStructure || passage.anchorShare > 0 || this.#kept.isLikeKept(branch)) return false;
    const isCard = (this.#roles & CARD_ROLE) > 0 && passage.linkShare > 0.5 && branch.images > 0;
    return (
      isCard ||
      (branch.linkedHeadings > 0 && branch.linkedHeadings === branch.headings && sizeOf(branch) <= MAX_TEASER_PASSAGES)
    );
  }

  /** A lone card with a price, between an author's paragraphs, is of the thing that they discuss. */
  get #isPricedCard(): boolean {
    const branch = this.#branch;
    return (
      hasOwnParagraphs(this.#text) &&
      (branch.cues & PRICE_CUE) > 0 &&
      branch.headings === 1 &&
      sizeOf(branch) <= MAX_CARD_PASSAGES
    );
  }

  /** A small box whose main text is kept is one thing, as an embedded post is with its author. */
  get #isInKeptCard(): boolean {
    const branch = this.#branch;
    return sizeOf(branch) <= MAX_CARD_PASSAGES && 2 * this.#kept.lengthIn(branch) > branch.length;
  }

  /** The model doubts plain items such as ingredients, whose checkboxes and short lines look like a form. */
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

  /** Whether the passage stands among boxes of text, in a box that is unlike them all. */
  get #isOddBox(): boolean {
    const text = this.#text;
    const branch = this.#branch;
    const kept = this.#kept;
    return text.ownProse < MIN_OWN_PROSE * text.prose && kept.proseIn(branch) === 0 && !kept.isLikeKept(branch);
  }
}
