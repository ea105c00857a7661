import { templateKey } from '../../lexicon/classes.ts';
import { runningSums, sumBetween } from '../../shared/sums.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, type SimilarRegions, sizeOf } from '../facts/regions.ts';
import type { Estimate } from './estimate.ts';

/** A region with more than this share kept is part of the text. */
const MOSTLY = 0.5;

/** Sums the text that an estimate keeps over regions. */
export class KeptText {
  readonly #estimate: Estimate;
  readonly #lengths: Float64Array;
  readonly #proses: Float64Array;
  /** For each group of similar regions, how many of its members are mostly kept. */
  readonly #keptAlike = new Map<SimilarRegions, number>();
  /** The number of kept headings with each markup. */
  readonly #keptHeadings = new Map<string, number>();
  readonly #shapes: Set<number>;

  constructor(estimate: Estimate) {
    const { passages, regions } = estimate.context.page;
    this.#estimate = estimate;
    this.#shapes = new Set(passages.filter((passage) => estimate.keeps(passage)).map(({ region }) => region.shape));
    this.#lengths = runningSums(passages, (passage) => (estimate.keeps(passage) ? passage.text.length : 0));
    this.#proses = runningSums(passages, (passage) => (estimate.keeps(passage) ? passage.prose : 0));
    for (const passage of passages) {
      if (!passage.headingLevel || !estimate.keeps(passage)) continue;
      const markup = markupOf(passage);
      this.#keptHeadings.set(markup, (this.#keptHeadings.get(markup) ?? 0) + 1);
    }
    for (const region of regions) {
      const group = region.sameShape;
      if (this.#isMostlyKept(region)) this.#keptAlike.set(group, (this.#keptAlike.get(group) ?? 0) + 1);
    }
  }

  lengthIn({ first, end }: Region): number {
    return sumBetween(this.#lengths, first, end);
  }

  proseIn({ first, end }: Region): number {
    return sumBetween(this.#proses, first, end);
  }

  /** The nearest region around a passage whose prose is mostly kept, or else `box`. */
  textAround({ region }: Passage, box: Region): Region {
    let text = region.parent ?? box;
    while (text !== box && text.parent && this.proseIn(text) <= MOSTLY * text.prose) text = text.parent;
    return text;
  }

  /** Whether another region with the same markup is mostly kept. */
  isLikeKept(region: Region): boolean {
    return (this.#keptAlike.get(region.sameShape) ?? 0) > Number(this.#isMostlyKept(region));
  }

  /** Whether some kept passage has the same tags and classes, wherever it stands. */
  isSetLikeKept({ region }: Passage): boolean {
    return this.#shapes.has(region.shape);
  }

  /** Whether the passage is the heading of a section like others that are kept, in a box of its own or not. */
  headsSection(passage: Passage): boolean {
    const { region, index, headingLevel, column } = passage;
    const alike = headingLevel && column ? (this.#keptHeadings.get(markupOf(passage)) ?? 0) : 0;
    if (alike > Number(this.#estimate.keeps(passage))) return true;
    for (let around = region.parent; headingLevel && around?.first === index; around = around.parent)
      if (this.isSection(around)) return true;
    return false;
  }

  /** Whether the region is a headed part of the text, built like others. Its heading and id then tell its topic, not its purpose. */
  isSection(region: Region): boolean {
    const start = this.#estimate.context.page.passages[region.first];
    const isHeaded =
      sizeOf(region) > 1 && start !== this.#estimate.context.page.headline && (start?.headingLevel ?? 0) > 0;
    return isHeaded && region.sameShape.prose > region.prose && region.controls === 0 && this.isLikeKept(region);
  }

  #isMostlyKept(region: Region): boolean {
    return this.lengthIn(region) > MOSTLY * region.length;
  }
}

/** A program writes all the headings of a column with the same attributes, whatever their levels. */
function markupOf({ block, column }: Passage): string {
  const { class: classes = '', id } = block.element.attributes;
  return `${column?.element.index} ${templateKey(classes)} ${id !== undefined}`;
}
