// Says where each part of the page stands relative to the body of a selection.
import { roleBits } from '../lexicon/roles.ts';
import { findHeadline } from '../recognize/headline.ts';
import { rolesOf } from '../recognize/roles.ts';
import type { KeptContent } from '../select/select.ts';
import { runningSums, sumBetween } from '../shared/sums.ts';
import type { Span } from '../snapshot/spans.ts';
import { HEADING_TAGS } from '../snapshot/tags.ts';
import { upFrom } from '../snapshot/tree.ts';
import { type Block, type ElementNode, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';

/**
 * - `body`: it stands with the kept text, and nothing says that it is the site's.
 * - `beside`: it stands with the kept text, and looks like boilerplate, such as an advert or a byline.
 * - `site`: it is plainly the site's, as a menu is, or it lies away from the body.
 */
export type Zone = 'body' | 'beside' | 'site';

/** An element with one of these roles is the site's if it is mostly links and buttons. */
const NAVIGATION_ROLES = roleBits('menu', 'breadcrumbs', 'share');
const MARGIN_ROLES = NAVIGATION_ROLES | roleBits('footer', 'sidebar', 'related', 'promo', 'overlay');
const BESIDE_ROLES = MARGIN_ROLES | roleBits('comments', 'byline', 'reviews');
const MIN_LINK_SHARE = 0.5;
/** A table of contents is a list with this many entries, and this share of its text in links within the page. */
const MIN_CONTENTS_ENTRIES = 3;
const MIN_CONTENTS_SHARE = 0.8;
const MAX_LABEL_LENGTH = 12;
const MAX_TRAIL_LENGTH = 150;
const BREADCRUMB_TRAIL = /\S ?[>»›] ?[^>»›]{1,40}[>»›]/;
const BODY_TAG = /^(?:article|main)$/;
const CONTROL_TAG = /^(?:a|button|label)$/;

/** Running sums over the blocks of their text's length, of the length in controls, and of that in links within the page. */
const lengthsOf = oncePerSnapshot(({ elements, blocks }) => {
  const controls: (ElementNode | undefined)[] = [];
  for (const element of elements) {
    const { tag, attributes, parent } = element;
    const isControl =
      tag === 'a' ? attributes.href !== undefined : CONTROL_TAG.test(tag) || attributes.role === 'button';
    controls.push(isControl ? element : parent && controls[parent.index]);
  }
  const sumsOf = (counts: (control: ElementNode | undefined) => unknown): Float64Array =>
    runningSums(blocks, ({ texts, media }) => {
      let length = 0;
      for (const { text, parent } of texts) if (counts(controls[parent.index])) length += text.trim().length;
      for (const { index, formula } of media) if (counts(controls[index])) length += formula?.tex.length ?? 1;
      return length;
    });
  return {
    all: sumsOf(() => true),
    linked: sumsOf(Boolean),
    anchored: sumsOf((control) => control?.attributes.href?.startsWith('#')),
  };
});

export class Zones {
  readonly #snapshot: Snapshot;
  readonly #keptBefore: Float64Array;
  /** The blocks from the headline, or the first kept block, to the last kept one. */
  readonly #text: Span;
  /** The element that holds all of `#text`. */
  readonly #box: ElementNode;
  /** The blocks of `#box`, and the text that runs on from either end of it. */
  readonly #reach: Span;
  /** The blocks of `#text`, and those at either end of it up to the first whose markup says that it is the site's. */
  readonly #unbroken: Span;
  readonly #known = new Map<ElementNode, Zone>();

  constructor(snapshot: Snapshot, { kept }: Pick<KeptContent, 'kept'>) {
    const { blocks, root } = snapshot;
    this.#snapshot = snapshot;
    this.#keptBefore = runningSums(blocks, ({ index }) => kept[index] ?? 0);
    const first = kept.indexOf(1);
    const headline = findHeadline(snapshot).block?.index ?? first;
    const start = Math.min(first, headline);
    this.#text = first < 0 ? root : { firstBlock: start, endBlock: kept.lastIndexOf(1) + 1 };
    const around = upFrom(blocks[start]?.element ?? root).filter(
      ({ firstBlock, endBlock }) => endBlock >= this.#text.endBlock && endBlock - firstBlock > 1,
    );
    this.#box = around.find(({ tag }) => BODY_TAG.test(tag)) ?? around[0] ?? root;

    const reach = this.#widen(this.#box, (block) => this.#byContent(block));
    // Nothing that comes before the headline runs on into the body.
    this.#reach = start < first ? { ...reach, firstBlock: this.#box.firstBlock } : reach;
    this.#unbroken = this.#widen(this.#text, (block) => this.#byMarkup(block.element));
  }

  ofBlock(block: Block): Zone {
    const { firstBlock, endBlock } = this.#reach;
    return block.index < firstBlock || block.index >= endBlock ? 'site' : this.#byContent(block);
  }

  /** Whether the element holds kept text, or stands in the body with nothing of the site between it and that text. */
  isInBody(element: ElementNode): boolean {
    const { firstBlock, endBlock, index } = element;
    if (this.#holdsKept(element)) return true;
    // Where no markup bounds the body, the text that follows the kept text may be more of it.
    const mayFollow = element.textLength > 0 && !BODY_TAG.test(this.#box.tag);
    const isOutside = index < this.#box.index || (index >= this.#box.end && !mayFollow);
    if (isOutside || this.#byMarkup(element) !== 'body') return false;
    return endBlock >= this.#unbroken.firstBlock && firstBlock <= this.#unbroken.endBlock;
  }

  #widen({ firstBlock, endBlock }: Span, zoneOf: (block: Block) => Zone): Span {
    const isBody = (block: Block | undefined): boolean => block !== undefined && zoneOf(block) === 'body';
    const { blocks } = this.#snapshot;
    while (isBody(blocks[firstBlock - 1])) firstBlock--;
    while (isBody(blocks[endBlock])) endBlock++;
    return { firstBlock, endBlock };
  }

  #holdsKept({ firstBlock, endBlock }: Span): boolean {
    return sumBetween(this.#keptBefore, firstBlock, endBlock) > 0;
  }

  #byContent(block: Block): Zone {
    const { index, element, texts, media } = block;
    // An inline element may be the whole block, as a row of links in a `span` is.
    const inner = upFrom(texts[0]?.parent ?? media[0] ?? element).find(
      ({ textLength }) => textLength >= block.text.length,
    );
    const zone = this.#byMarkup(inner && inner.depth > element.depth ? inner : element);
    const span = { firstBlock: index, endBlock: index + 1 };
    // A heading is often a link to itself.
    const isOwnLink = HEADING_TAGS.has(element.tag) && this.#isMostly('anchored', span);
    if (zone === 'site' || isOwnLink || !this.#isMostly('linked', span)) return zone;
    if (index < this.#text.firstBlock || BREADCRUMB_TRAIL.test(block.text)) return 'site';
    return this.#isAmidText(span) ? zone : 'beside';
  }

  /** The zone that the element has from itself and from its ancestors that hold nothing kept. */
  #byMarkup(element: ElementNode | undefined): Zone {
    if (!element?.parent || this.#holdsKept(element)) return 'body';
    let zone = this.#known.get(element);
    if (!zone) {
      const outer = this.#byMarkup(element.parent);
      zone = outer === 'site' ? outer : (this.#ownZone(element) ?? outer);
      this.#known.set(element, zone);
    }
    return zone;
  }

  /** A name alone never makes a part inside the body the site's, since scripts and authors use the same words. */
  #ownZone(element: ElementNode): Zone | undefined {
    const { tag, index, firstBlock, endBlock } = element;
    const isList = (tag === 'ul' || tag === 'ol') && endBlock - firstBlock >= MIN_CONTENTS_ENTRIES;
    if (isList && this.#isMostly('anchored', element, MIN_CONTENTS_SHARE)) return 'site';
    const roles = rolesOf(element, this.#snapshot) | (tag === 'aside' ? roleBits('sidebar') : 0);
    const box = this.#box;
    const isOutside = index < box.index || index >= box.end || (!box.parent && !this.#isAmidText(element));
    if (isOutside && roles & (MARGIN_ROLES | roleBits('header'))) return 'site';
    if (!(roles & BESIDE_ROLES)) return undefined;
    const plain = this.#isAmidText(element) ? NAVIGATION_ROLES : MARGIN_ROLES;
    // A share bar's buttons are often plain boxes with a short label.
    const isShareBar = roles & roleBits('share') && element.textLength <= MAX_LABEL_LENGTH * (endBlock - firstBlock);
    // The last step of a trail is the page's own title, which is no link.
    const isTrail = roles & roleBits('breadcrumbs') && element.textLength <= MAX_TRAIL_LENGTH;
    return isShareBar || isTrail || (roles & plain && this.#isMostly('linked', element)) ? 'site' : 'beside';
  }

  #isAmidText({ firstBlock, endBlock }: Span): boolean {
    return endBlock > this.#text.firstBlock && firstBlock < this.#text.endBlock;
  }

  #isMostly(kind: 'linked' | 'anchored', { firstBlock, endBlock }: Span, share = MIN_LINK_SHARE): boolean {
    const lengths = lengthsOf(this.#snapshot);
    return sumBetween(lengths[kind], firstBlock, endBlock) >= share * sumBetween(lengths.all, firstBlock, endBlock);
  }
}
