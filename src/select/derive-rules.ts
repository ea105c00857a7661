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
import { PageQuery } from './query.ts';
import type { Rules } from './rules.ts';
import { StableNames } from './stable-names.ts';

/** More boxes of one build than this are a run of sections, not a layout. */
const MAX_LIKE_COLUMNS = 3;
const TEXT_TAGS = /^(p|h\d|li|ul|ol|dl|dt|dd|tr|td|table|pre|blockquote|figure|img)$/;

/**
 * Turns corrections into rules that give the same clip here and carry over to the site's other pages.
 * `kept` is the clip as corrected. With it a rule may be wider than the correction, where that changes nothing.
 */
export function deriveRules(
  snapshot: Snapshot,
  document: Document,
  corrections: ReadonlyMap<number, boolean>,
  kept?: Kept,
): Rules {
  const page = {
    snapshot,
    corrections,
    kept,
    query: new PageQuery(snapshot, document),
    names: new StableNames(snapshot),
  };
  return { keep: new RuleFinder(page, true).findAll(), drop: new RuleFinder(page, false).findAll() };
}

interface CorrectedPage {
  snapshot: Snapshot;
  corrections: ReadonlyMap<number, boolean>;
  kept: Kept | undefined;
  query: PageQuery;
  names: StableNames;
}

/** Finds the rules of one kind. Each candidate is tried on the page, and the first that does no harm is taken. */
class RuleFinder {
  readonly #page: CorrectedPage;
  readonly #keep: boolean;
  readonly #covered: Uint8Array;
  readonly #tried = new Set<string>();

  constructor(page: CorrectedPage, keep: boolean) {
    this.#page = page;
    this.#keep = keep;
    this.#covered = new Uint8Array(page.snapshot.blocks.length);
  }

  findAll(): string[] {
    const { snapshot, corrections } = this.#page;
    return snapshot.blocks.flatMap((block) =>
      corrections.get(block.index) === this.#keep && !this.#covered[block.index] ? (this.#find(block) ?? []) : [],
    );
  }

  #find(block: Block): string | undefined {
    for (const rule of this.#candidates(block)) {
      if (this.#tried.has(rule)) continue;
      this.#tried.add(rule);
      const spans = this.#page.query.select(rule).map(blocksOf);
      if (!spans.some((span) => span.includes(block.index)) || !spans.every((span) => this.#allows(span))) continue;
      for (const index of spans.flat()) this.#covered[index] = 1;
      return rule;
    }
    return undefined;
  }

  *#candidates(block: Block): Generator<string> {
    const { snapshot, corrections, names } = this.#page;
    const around = this.#elementsAround(block);
    const corrected = around.filter((element) =>
      blocksOf(element).every((index) => corrections.get(index) === this.#keep),
    );
    const wider = around.slice(corrected.length);
    for (const element of [...corrected.toReversed(), ...wider]) yield* byName(element, names);

    const target = corrected.at(-1);
    if (target) {
      if (this.#keep) yield* byPlace(target, names);
      else {
        yield* sparingProse(byContents(target, snapshot.elements, names));
        // On the next page, the place of a dropped paragraph is taken by one that must stay.
        if (!this.#isInRunningText(target)) yield* sparingProse(byPlace(target, names));
      }
      yield* byOpening(target, block);
    }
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
    const agrees = (index: number): boolean => (corrections.get(index) ?? (kept && kept[index] === 1)) === this.#keep;
    if (blocks.every(agrees)) return true;
    return this.#keep && blocks.some(agrees) && blocks.every((index) => agrees(index) || corrections.has(index));
  }

  #isInRunningText(element: ElementNode): boolean {
    const siblings = element.parent?.children ?? [];
    const isRunningText = (node: SnapshotNode): boolean => (isText(node) ? node.block >= 0 : TEXT_TAGS.test(node.tag));
    if (isRunningText(element) || !element.isBlock) return true;
    const filled = siblings.filter((node) => blocksOf(node).length > 0);
    // A box at either end belongs to the site, if it is the only one of its kind there.
    const isLoneEnd =
      (element === filled[0] || element === filled.at(-1)) &&
      filled.every((node) => node === element || node.tag !== element.tag);
    const { tag, attributes } = element;
    const likes = filled.filter(
      (node) => !isText(node) && node.tag === tag && node.attributes.class === attributes.class,
    );
    return !isLoneEnd && (filled.some(isRunningText) || likes.length > MAX_LIKE_COLUMNS);
  }
}
