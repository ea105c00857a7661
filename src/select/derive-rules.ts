import type { Discussion } from '../recognize/thread/types.ts';
import { blocksOf } from '../snapshot/spans.ts';
import { contains, hasSameTagAndClass } from '../snapshot/tree.ts';
import {
  type Block,
  type ElementNode,
  isText,
  type Kept,
  type Snapshot,
  type SnapshotNode,
} from '../snapshot/types.ts';
import { byContents, byLooseText, byName, byOpening, byPosition, withProseGuard } from './candidates.ts';
import type { MatchSample } from './match-sample.ts';
import { MatchReader, sampleOf } from './matches.ts';
import { PageQuery } from './query.ts';
import type { Rules } from './rules.ts';
import { areSiteWide, blocksOfSinglePosts, mayRecurOnSite } from './site-wide.ts';
import { StableNames } from './stable-names.ts';

/** More siblings than this with one tag and class are sections of the text, not columns of a layout. */
const MAX_COLUMNS = 3;
/** The searches are limited because each one reads the page, and all run again after every correction. */
const MAX_SEARCHES = 100;
const TEXT_TAGS = /^(p|h\d|li|ul|ol|dl|dt|dd|tr|td|table|pre|blockquote|figure|img)$/;

/**
 * Turns the corrections to site-wide elements into rules for the site's other pages. `scored` is the clip without
 * rules, and `kept` the clip as corrected. A rule may be wider than its correction if that changes nothing here.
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
    reader: new MatchReader(snapshot, scored),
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
  reader: MatchReader;
}

/** Finds either keep rules or drop rules. It takes the first candidate that agrees with the corrected clip. */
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

  /** No search starts from a block in `skipped`. */
  findAll(skipped: number[] = []): Map<string, MatchSample> {
    for (const block of skipped) this.#covered[block] = 1;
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
      const matches = reader.readAll(nodes).filter(({ blocks }) => blocks.some(({ index }) => corrections.has(index)));
      const sample = sampleOf(matches);
      if (!areSiteWide(matches, this.#keep, sample.recurs, reader)) continue;
      for (const index of spans.flat()) this.#covered[index] = 1;
      this.#found.set(rule, sample);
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
    // If the corrected element is not site-wide, its parts are not either.
    if (target && !areSiteWide(reader.readAll([target]), this.#keep, true, reader)) {
      this.#covered.fill(1, target.firstBlock, target.endBlock);
      return;
    }
    for (const element of [...corrected.toReversed(), ...wider])
      if (this.#keep || !this.#resemblesKeptParagraph(element)) yield* byName(element, names);

    if (this.#keep) {
      // A keep rule never uses an index among siblings, since the next page may have something else there.
      const [unnumberedPath] = target ? byPosition(target, names) : [];
      if (unnumberedPath) yield unnumberedPath;
      return;
    }
    // On the next page, a paragraph with the same markup or position as a dropped one must stay.
    if (target?.isBlock && !isBodyText(target) && !this.#resemblesKeptParagraph(target)) {
      yield* withProseGuard(byContents(target, snapshot.elements, names));
      if (!isAmidText(target)) yield* withProseGuard(byPosition(target, names));
    }
    const line = target ?? block.texts[0];
    if (!line || !reader.readAll([line]).every(mayRecurOnSite)) return;
    if (target) yield* byOpening(target, block);
    yield* byLooseText(block);
  }

  /** Returns the elements that hold the whole block and that a rule may select, the innermost first. */
  #elementsAround(block: Block): ElementNode[] {
    const leaves = [...block.texts.filter((text) => text.text.trim()).map((text) => text.parent), ...block.media];
    const around: ElementNode[] = [];
    for (let element = leaves[0] ?? block.element; element.parent; element = element.parent) {
      if (!leaves.every((leaf) => contains(element, leaf))) continue;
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

  /** Whether the element directly holds a block, and has the tag and class of a kept block of text. */
  #resemblesKeptParagraph(element: ElementNode): boolean {
    const { snapshot, kept } = this.#page;
    return (
      snapshot.blocks[element.firstBlock]?.element === element &&
      snapshot.blocks.some((block) => kept[block.index] && block.text && hasSameTagAndClass(element, block.element))
    );
  }
}

function isBodyText(node: SnapshotNode): boolean {
  return isText(node) ? node.block >= 0 : TEXT_TAGS.test(node.tag);
}

function isAmidText(element: ElementNode): boolean {
  const filled = (element.parent?.children ?? []).filter((node) => blocksOf(node).length > 0);
  // A box at either end belongs to the site, if it is the only one of its kind there.
  const isLoneEnd =
    (element === filled[0] || element === filled.at(-1)) &&
    filled.every((node) => node === element || node.tag !== element.tag);
  const similar = filled.filter((node) => hasSameTagAndClass(element, node));
  return !isLoneEnd && (filled.some(isBodyText) || similar.length > MAX_COLUMNS);
}
