import type { Discussion } from '../recognize/thread/types.ts';
import { blocksOf } from '../snapshot/spans.ts';
import {
  type Block,
  type ElementNode,
  isText,
  type Kept,
  type Snapshot,
  type SnapshotNode,
} from '../snapshot/types.ts';
import { byContents, byLooseText, byName, byOpening, byPlace, sparingProse } from './candidates.ts';
import { HitReader, likenessOf } from './likeness.ts';
import type { MatchSample } from './match-sample.ts';
import { PageQuery } from './query.ts';
import type { Rules } from './rules.ts';
import { blocksOfSinglePosts } from './single-posts.ts';
import { areSiteParts, isStandingLine } from './site-parts.ts';
import { StableNames } from './stable-names.ts';

/** More boxes of one build than this are a run of sections, not a layout. */
const MAX_LIKE_COLUMNS = 3;
/** Each search reads the page, and all are run again at every correction. */
const MAX_SEARCHES = 100;
const TEXT_TAGS = /^(p|h\d|li|ul|ol|dl|dt|dd|tr|td|table|pre|blockquote|figure|img)$/;

/**
 * Turns the corrections that concern the site's furniture into rules for its other pages. `scored` is the clip without
 * rules, and `kept` the clip as corrected. A rule may be wider than its correction, where that changes nothing here.
 */
export function deriveRules(
  snapshot: Snapshot,
  document: Document,
  corrections: ReadonlyMap<number, boolean>,
  { scored, kept, discussion }: { scored: Kept; kept: Kept; discussion?: Discussion },
): Required<Rules> {
  const page = {
    snapshot,
    corrections,
    kept,
    query: new PageQuery(snapshot, document),
    names: new StableNames(snapshot),
    reader: new HitReader(snapshot, scored),
  };
  const keep = new RuleFinder(page, true).findAll();
  const drop = new RuleFinder(page, false).findAll(blocksOfSinglePosts(snapshot, discussion, corrections));
  return { keep: [...keep.keys()], drop: [...drop.keys()], learned: Object.fromEntries([...keep, ...drop]) };
}

interface CorrectedPage {
  snapshot: Snapshot;
  corrections: ReadonlyMap<number, boolean>;
  kept: Kept;
  query: PageQuery;
  names: StableNames;
  reader: HitReader;
}

/** Finds the rules of one kind. Each candidate is tried on the page, and the first that does no harm is taken. */
class RuleFinder {
  readonly #page: CorrectedPage;
  readonly #keep: boolean;
  readonly #covered: Uint8Array;
  readonly #tried = new Set<string>();
  readonly #found = new Map<string, MatchSample>();

  constructor(page: CorrectedPage, keep: boolean) {
    this.#page = page;
    this.#keep = keep;
    this.#covered = new Uint8Array(page.snapshot.blocks.length);
  }

  /** No search starts from a block that is `passedOver`. */
  findAll(passedOver: number[] = []): Map<string, MatchSample> {
    for (const block of passedOver) this.#covered[block] = 1;
    const { snapshot, corrections } = this.#page;
    let searches = 0;
    for (const block of snapshot.blocks) {
      if (corrections.get(block.index) !== this.#keep || this.#covered[block.index]) continue;
      if (++searches > MAX_SEARCHES) break;
      this.#find(block);
    }
    return this.#found;
  }

  #find(block: Block): void {
    const { query, reader, corrections } = this.#page;
    for (const rule of this.#candidates(block)) {
      if (this.#tried.has(rule)) continue;
      this.#tried.add(rule);
      const nodes = query.select(rule);
      const spans = nodes.map(blocksOf);
      if (!spans.some((span) => span.includes(block.index)) || !spans.every((span) => this.#allows(span))) continue;
      const hits = reader.readAll(nodes).filter(({ blocks }) => blocks.some(({ index }) => corrections.has(index)));
      const likeness = likenessOf(hits);
      if (!areSiteParts(hits, this.#keep, likeness.recurs, reader)) continue;
      for (const index of spans.flat()) this.#covered[index] = 1;
      this.#found.set(rule, likeness);
      return;
    }
  }

  *#candidates(block: Block): Generator<string> {
    const { snapshot, corrections, names, reader } = this.#page;
    const around = this.#elementsAround(block);
    const corrected = around.filter((element) =>
      blocksOf(element).every((index) => corrections.get(index) === this.#keep),
    );
    const wider = around.slice(corrected.length);
    const target = corrected.at(-1);
    // The pieces of what is no furniture are none either.
    if (target && !areSiteParts(reader.readAll([target]), this.#keep, true, reader)) {
      this.#covered.fill(1, target.firstBlock, target.endBlock);
      return;
    }
    for (const element of [...corrected.toReversed(), ...wider])
      if (this.#keep || !this.#isBuiltLikeBody(element)) yield* byName(element, names);

    if (this.#keep) {
      // Never by its number among its siblings, which the next page gives to something else.
      const [withItsLikes] = target ? byPlace(target, names) : [];
      if (withItsLikes) yield withItsLikes;
      return;
    }
    // On the next page, a paragraph with the parts or the place of a dropped one must stay.
    if (target?.isBlock && !isRunningText(target) && !this.#isBuiltLikeBody(target)) {
      yield* sparingProse(byContents(target, snapshot.elements, names));
      if (!isAmidText(target)) yield* sparingProse(byPlace(target, names));
    }
    const line = target ?? block.texts[0];
    if (!line || !reader.readAll([line]).every(isStandingLine)) return;
    if (target) yield* byOpening(target, block);
    yield* byLooseText(block);
  }

  /** The elements that hold all of the block and that a rule may select, from the inside out. */
  #elementsAround(block: Block): ElementNode[] {
    const leaves = [...block.texts.filter((text) => text.text.trim()).map((text) => text.parent), ...block.media];
    const around: ElementNode[] = [];
    for (let element = leaves[0] ?? block.element; element.parent; element = element.parent) {
      const { index, end } = element;
      if (!leaves.every((leaf) => leaf.index >= index && leaf.index < end)) continue;
      if (!this.#allows(blocksOf(element))) break;
      around.push(element);
    }
    return around;
  }

  /** A keep rule may enclose what the user dropped, since the drop rule inside it wins. */
  #allows(blocks: number[]): boolean {
    const { corrections, kept } = this.#page;
    const agrees = (index: number): boolean => (corrections.get(index) ?? kept[index] === 1) === this.#keep;
    if (blocks.every(agrees)) return true;
    return this.#keep && blocks.some(agrees) && blocks.every((index) => agrees(index) || corrections.has(index));
  }

  /** Whether it is a paragraph, whatever its tag, and built as one that stays in the clip is. */
  #isBuiltLikeBody(element: ElementNode): boolean {
    const { snapshot, kept } = this.#page;
    return (
      snapshot.blocks[element.firstBlock]?.element === element &&
      snapshot.blocks.some((block) => kept[block.index] && block.text && isBuiltAs(element, block.element))
    );
  }
}

function isRunningText(node: SnapshotNode): boolean {
  return isText(node) ? node.block >= 0 : TEXT_TAGS.test(node.tag);
}

function isBuiltAs({ tag, attributes }: ElementNode, other: SnapshotNode): boolean {
  return !isText(other) && other.tag === tag && other.attributes.class === attributes.class;
}

function isAmidText(element: ElementNode): boolean {
  const filled = (element.parent?.children ?? []).filter((node) => blocksOf(node).length > 0);
  // A box at either end belongs to the site, if it is the only one of its kind there.
  const isLoneEnd =
    (element === filled[0] || element === filled.at(-1)) &&
    filled.every((node) => node === element || node.tag !== element.tag);
  const likes = filled.filter((node) => isBuiltAs(element, node));
  return !isLoneEnd && (filled.some(isRunningText) || likes.length > MAX_LIKE_COLUMNS);
}
