import { runningSums, sumBetween } from '../../shared/sums.ts';
import type { Passage } from '../facts/passages.ts';
import { type Lookalikes, type Region, sizeOf } from '../facts/regions.ts';
import type { Shaping } from './shaping.ts';

/** The share of a region's prose that makes it part of the text. */
const MOSTLY = 0.5;

/** What was kept when this was made, summed over regions. */
export class KeptText {
  readonly #shaping: Shaping;
  readonly #lengths: Float64Array;
  readonly #proses: Float64Array;
  /** For each group of lookalikes, how many of its members are mostly kept. */
  readonly #keptAlike = new Map<Lookalikes, number>();

  readonly #shapes: Set<number>;

  constructor(shaping: Shaping) {
    const { passages, regions } = shaping.page;
    this.#shaping = shaping;
    this.#shapes = new Set(passages.filter((passage) => shaping.keeps(passage)).map(({ region }) => region.shape));
    this.#lengths = runningSums(passages, (passage) => (shaping.keeps(passage) ? passage.text.length : 0));
    this.#proses = runningSums(passages, (passage) => (shaping.keeps(passage) ? passage.prose : 0));
    for (const region of regions) {
      const group = region.localLookalikes;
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
  flowAround({ region }: Passage, box: Region): Region {
    let flow = region.parent ?? box;
    while (flow !== box && flow.parent && this.proseIn(flow) <= MOSTLY * flow.prose) flow = flow.parent;
    return flow;
  }

  /** Whether another region that is marked up like it is mostly kept. */
  isLikeKept(region: Region): boolean {
    return (this.#keptAlike.get(region.localLookalikes) ?? 0) > Number(this.#isMostlyKept(region));
  }

  /** Whether some kept passage has the same tags and classes, wherever it stands. */
  isSetLikeKept({ region }: Passage): boolean {
    return this.#shapes.has(region.shape);
  }

  headsSection({ region, index, headingLevel }: Passage): boolean {
    for (let around = region.parent; headingLevel && around?.first === index; around = around.parent)
      if (this.isSection(around)) return true;
    return false;
  }

  /** Whether it is a headed part of the text, built like others. Its heading and id then tell its topic, not its purpose. */
  isSection(region: Region): boolean {
    const start = this.#shaping.page.passages[region.first];
    const isHeaded = sizeOf(region) > 1 && start !== this.#shaping.headline && (start?.headingLevel ?? 0) > 0;
    return isHeaded && region.localLookalikes.prose > region.prose && region.controls === 0 && this.isLikeKept(region);
  }

  #isMostlyKept(region: Region): boolean {
    return this.lengthIn(region) > MOSTLY * region.length;
  }
}
