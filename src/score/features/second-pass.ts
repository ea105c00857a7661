import { runningSums, share, sumBetween } from '../../shared/sums.ts';
import type { Column, Passage } from '../facts/passages.ts';
import { type Region, type SimilarRegions, sharedRegion } from '../facts/regions.ts';
import { passagesFrom } from './first-pass.ts';
import type { PageStats, RegionContext } from './page-stats.ts';
import { ROW_WIDTH, type Rows, SECOND_PASS_COLUMN } from './rows.ts';

const UNKNOWN = -1;

/** The first pass's probabilities, summed in the ways that the second pass looks at them. */
class ProbabilityTotals {
  readonly stats: PageStats;
  readonly probabilities: number[];
  /** A text's mass is its length times its probability, which is the amount of body text to expect in it. */
  readonly massSums: Float64Array;
  readonly masses: Float64Array;
  readonly groupMasses: Float64Array;
  readonly mass: number;
  /** The region that would be the best clip by itself, and half the F1 that it would have. */
  body: Region;
  fit = 0;
  readonly columnMasses = new Map<Column, number>();
  /** The column with the most mass. */
  column: Column | undefined;

  constructor(stats: PageStats, probabilities: number[]) {
    const { passages, regions, root } = stats.page;
    this.stats = stats;
    this.probabilities = probabilities;
    this.massSums = runningSums(passages, ({ text, index }) => text.length * (probabilities[index] as number));
    this.masses = new Float64Array(regions.length);
    this.groupMasses = new Float64Array(3 * regions.length);
    this.mass = this.massSums[passages.length] as number;
    this.body = root;
    for (const region of regions) this.#add(region);
    for (const column of stats.page.columns) this.#addColumn(column);
  }

  meanBetween(first: number, end: number): number {
    return share(sumBetween(this.massSums, first, end), sumBetween(this.stats.lengthSums, first, end));
  }

  /** The mean probability of the text that `mass` and `length` cover, leaving `region` itself out. */
  meanBeside(region: Region, mass: number | undefined, length: number): number {
    return length > region.length
      ? ((mass as number) - (this.masses[region.index] as number)) / (length - region.length)
      : UNKNOWN;
  }

  groupMean(region: Region, group: SimilarRegions): number {
    return this.meanBeside(region, this.groupMasses[group.index], group.length);
  }

  #addColumn(column: Column): void {
    const mass = column.passages.reduce((sum, { index }) => sum + sumBetween(this.massSums, index, index + 1), 0);
    if (!this.column || mass > (this.columnMasses.get(this.column) as number)) this.column = column;
    this.columnMasses.set(column, mass);
  }

  #add(region: Region): void {
    const mass = sumBetween(this.massSums, region.first, region.end);
    this.masses[region.index] = mass;
    (this.groupMasses[region.samePath.index] as number) += mass;
    (this.groupMasses[region.sameTags.index] as number) += mass;
    (this.groupMasses[region.sameShape.index] as number) += mass;
    const fit = mass / (region.length + this.mass);
    if (fit <= this.fit) return;
    this.fit = fit;
    this.body = region;
  }
}

/** Writes what the first pass's probabilities say of each passage's surroundings. */
export function writeSecondPass(stats: PageStats, probabilities: number[], rows: Rows): void {
  if (probabilities.length === 0) return;
  const totals = new ProbabilityTotals(stats, probabilities);
  rows.subject = 'first pass';
  for (const passage of stats.page.passages) writeRow(passage, totals, rows);
}

function writeRow({ index, region, heading, column, block }: Passage, totals: ProbabilityTotals, rows: Rows): void {
  const { probabilities, masses, massSums, mass, body, stats } = totals;
  const { root, headline: title } = stats.page;
  const parent = region.parent ?? root;
  const grandparent = parent.parent ?? root;
  const { section, item } = stats.contexts[region.index] as RegionContext;
  const start = title ? title.index : 0;
  const bodySinceTitle = sumBetween(massSums, start, index);
  rows.at = index * ROW_WIDTH + SECOND_PASS_COLUMN;
  rows.put('itself', probabilities[index] as number);
  rows.put('passage before', index > 0 ? (probabilities[index - 1] as number) : 0);
  rows.put('passage after', index + 1 < probabilities.length ? (probabilities[index + 1] as number) : 0);
  rows.put('run before', totals.meanBetween(index - 5, index));
  rows.put('run after', totals.meanBetween(index + 1, index + 6));
  rows.put('heading', heading ? (probabilities[heading.index] as number) : UNKNOWN);
  rows.put('since the heading', totals.meanBetween(heading ? heading.index : 0, index + 1));
  rows.put('similar regions', totals.groupMean(region, region.samePath));
  rows.put('same tags', totals.groupMean(region, region.sameTags));
  rows.put('same shapes', totals.groupMean(region, region.sameShape));
  rows.put('repeated item', totals.meanBeside(region, masses[item.index], item.length));
  rows.put('similar items', totals.groupMean(item, item.sameShape));
  rows.put('parent', totals.meanBeside(region, masses[parent.index], parent.length));
  rows.put('grandparent', totals.meanBeside(region, masses[grandparent.index], grandparent.length));
  rows.put('section', (masses[section.index] as number) / section.length);
  rows.put('share in similar regions', (totals.groupMasses[region.samePath.index] as number) / mass);
  rows.put('share in the parent', (masses[parent.index] as number) / mass);
  rows.put('share in the grandparent', (masses[grandparent.index] as number) / mass);
  rows.put('share before', (massSums[index] as number) / mass);
  rows.put('body since the title', bodySinceTitle);
  rows.put('noise since the title', sumBetween(stats.lengthSums, start, index) - bodySinceTitle);
  rows.put('passages from the body', passagesFrom(body, index));
  rows.put('levels from the body', body.depth - sharedRegion(region, body).depth);
  rows.put('fit of the body', Math.round(20 * totals.fit));
  const main = totals.column;
  const shareIn = (some: Column | undefined): number =>
    some ? (totals.columnMasses.get(some) as number) / mass : UNKNOWN;
  const span = main?.element ?? root.element;
  rows.put('share in its column', shareIn(column));
  rows.put('share in the main column', shareIn(main));
  rows.put('blocks from the main column', passagesFrom({ first: span.firstBlock, end: span.endBlock }, block.index));
}
