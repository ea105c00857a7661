import { roleBits } from '../../lexicon/roles.ts';
import type { Name } from '../../recognize/roles.ts';
import { runningSums, share } from '../../shared/sums.ts';
import { CLOSING_CUE } from '../facts/cues.ts';
import type { PageFacts } from '../facts/page.ts';
import type { Column, Passage } from '../facts/passages.ts';
import { type Region, sizeOf } from '../facts/regions.ts';
import { PAGE_KINDS, type WordTables } from '../model/types.ts';
import { weigh } from '../model/word-table.ts';

/** The facts about a region that come from its place in the tree. */
export interface RegionContext {
  /** The learned weight of the region's own names, and the sum, the lowest and the highest of those from the root down. */
  names: number;
  namesSum: number;
  worstNames: number;
  bestNames: number;
  /** Roles from regions around it that hold a minor part of the prose. A role on a wrapper of everything says little. */
  minorRoles: number;
  /** Whether the reader must open a fold or a tab to see it. */
  isFolded: boolean;
  /** The largest region around it that is still a minor part of the page. */
  section: Region;
  /** The nearest region that is one of many alike, such as a card or a post; the root where there is none. */
  item: Region;
}

const COMMENTS_ROLE = roleBits('comments');

/** Page-wide sums and look-ups that the features share. The sums run over passages. */
export class PageStats {
  readonly page: PageFacts;
  readonly wordScores: number[];
  readonly wordScoreSums: Float64Array;
  readonly lengthSums: Float64Array;
  readonly linkSums: Float64Array;
  readonly proseSums: Float64Array;
  readonly uncommentedSums: Float64Array;
  readonly titleSums: Float64Array;
  /** These count the passages that the page's summaries quote, and the length of those in its declared body. */
  readonly quotedSums: Float64Array;
  readonly declaredSums: Float64Array;
  readonly closingSums: Float64Array;
  /** For each passage, the place of the first heading after it, or the end of the page. */
  readonly nextHeadings: Int32Array;
  /** The region with the most prose directly in it: the classic guess at the body. */
  readonly proseBox: Region;
  /** How much the page looks like each of `PAGE_KINDS`. */
  readonly kinds: number[];
  /** The number of different tags among each column's passages. An author uses more of them than a theme. */
  readonly columnKinds = new Map<Column, number>();
  readonly contexts: RegionContext[] = [];

  constructor(page: PageFacts, tables: WordTables) {
    const { passages, regions, root } = page;
    this.page = page;
    this.wordScores = passages.map(({ text }) => weigh(tables.text, text.words));
    this.wordScoreSums = runningSums(passages, ({ index, text }) => (this.wordScores[index] as number) * text.length);
    this.lengthSums = runningSums(passages, ({ text }) => text.length);
    this.linkSums = runningSums(passages, ({ region }) => region.linkLength);
    this.proseSums = runningSums(passages, ({ prose }) => prose);
    this.uncommentedSums = runningSums(passages, ({ region, prose }) =>
      region.inheritedRoles & COMMENTS_ROLE ? 0 : prose,
    );
    this.titleSums = runningSums(page.titleShares, Number);
    this.quotedSums = runningSums(page.summaryShares, Math.ceil);
    this.declaredSums = runningSums(
      passages,
      ({ index, text }) => (page.declaredShares[index] as number) * text.length,
    );
    this.closingSums = runningSums(passages, ({ cues, linkShare }) =>
      Number((cues & CLOSING_CUE) > 0 && linkShare < 0.5),
    );
    this.nextHeadings = new Int32Array(passages.length);
    for (let index = passages.length - 1, next = passages.length; index >= 0; index--) {
      this.nextHeadings[index] = next;
      if ((passages[index] as Passage).headingLevel) next = index;
    }
    this.proseBox = regions.reduce((best, region) => (region.ownProse > best.ownProse ? region : best), root);
    this.kinds = PAGE_KINDS.map((kind) => weigh(tables.kinds[kind], page.kindWords));
    for (const column of page.columns)
      this.columnKinds.set(column, new Set(column.passages.map(({ block }) => block.element.tag)).size);
    const nameWeights = new Map(page.names.map((name) => [name, weigh(tables.names, name.stems)]));
    this.contexts.push({
      names: 0,
      namesSum: 0,
      worstNames: 0,
      bestNames: 0,
      minorRoles: 0,
      isFolded: false,
      section: root,
      item: root,
    });
    for (let index = 1; index < regions.length; index++) this.#addContext(regions[index] as Region, nameWeights);
  }

  #addContext(region: Region, nameWeights: Map<Name, number>): void {
    const { root } = this.page;
    const parent = region.parent as Region;
    const around = this.contexts[parent.index] as RegionContext;
    let names = 0;
    for (const name of region.names) names += nameWeights.get(name) as number;
    this.contexts.push({
      names,
      namesSum: around.namesSum + names,
      worstNames: Math.min(around.worstNames, names),
      bestNames: Math.max(around.bestNames, names),
      minorRoles: around.minorRoles | (share(region.prose, root.prose) < 0.6 ? region.roles : 0),
      isFolded: around.isFolded || region.element.opener >= 0,
      section: 2 * parent.length < root.length ? around.section : region,
      item: sizeOf(region) > 1 && region.sameShape.count > 2 ? region : around.item,
    });
  }
}
