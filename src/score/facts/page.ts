import { nameStems } from '../../lexicon/roles.ts';
import { declaredContent } from '../../recognize/head/content.ts';
import { declaredBy } from '../../recognize/head/declared.ts';
import { findHeadline } from '../../recognize/headline.ts';
import type { Name } from '../../recognize/roles.ts';
import type { Block, Snapshot } from '../../snapshot/types.ts';
import { buildRegions } from './build-regions.ts';
import { findColumns } from './columns.ts';
import { type Column, type Passage, readPassages } from './passages.ts';
import { quotedShares } from './quoted.ts';
import { newRegion, type Region, rolesBelow } from './regions.ts';
import { countIn, readText } from './words.ts';

/** The model's features are computed from these facts alone. */
export interface PageFacts {
  passages: Passage[];
  regions: Region[];
  root: Region;
  columns: Column[];
  names: Name[];
  /** For each passage, the share of its words that the page's title has. */
  titleShares: number[];
  /** For each passage, how much of it the page's summaries of itself quote, and how much the body that it declares. */
  summaryShares: number[];
  declaredShares: number[];
  /** The headline that the metadata uses or, if that is not on the page, the closest match to the title. */
  headline: Passage | undefined;
  /** Words from the address, the declared types and the markup, which hint at the kind of page. */
  kindWords: string[];
}

/** Shops put whole catalogues in JSON-LD, and the page's own description comes early. */
const MAX_JSON = 20_000;
/** Any `h1` that is not a link passes this, and another passage must have about half of the title's words. */
const MIN_TITLE_MATCH = 0.45;
const MAX_TITLE_LENGTH = 250;

export function readPageFacts(snapshot: Snapshot): PageFacts {
  const { head, url } = snapshot;
  const root = newRegion(snapshot.root, undefined, 0);
  const passages = readPassages(snapshot, root);
  const regions = buildRegions(snapshot, passages, root);
  const names = [...new Set(regions.flatMap((region) => region.names))];
  const { metas } = declaredBy(snapshot);
  // JSON-LD is searched as text, since it is often broken and sometimes huge.
  const json = head.jsonLd.join().slice(0, MAX_JSON);
  const types = `${[...new Set(json.match(/"@type" ?: ?"\w+/g))]} ${metas.each(['og:type'])}`.replaceAll('"@type"', '');
  const titleWords = new Set([...metas.each(['og:title']), head.title].flatMap((title) => readText(title).words));
  const titleShares = passages.map(({ text }) => countIn(text.words, titleWords) / (text.words.length || 1));
  const kindWords = new Set([
    ...names.flatMap((name) => name.stems),
    ...nameStems(url).map((word) => `/${word}`),
    ...nameStems(`${metas.lists(['generator'])} ${types}`).map((word) => `@${word}`),
  ]);
  const { block: title } = findHeadline(snapshot);
  const headline =
    passages.find(({ block }) => block === title) ?? bestTitleMatch(passages, titleShares, titleWords.size);
  return {
    passages,
    regions,
    root,
    columns: findColumns(snapshot, passages, headline),
    names,
    titleShares,
    summaryShares: quotedShares(passages, declaredContent(snapshot).summaries),
    declaredShares: quotedShares(passages, declaredContent(snapshot).body),
    headline,
    kindWords: [...kindWords],
  };
}

function bestTitleMatch(passages: Passage[], titleShares: number[], titleSize: number): Passage | undefined {
  let found: Passage | undefined;
  let best = MIN_TITLE_MATCH;
  for (const passage of passages) {
    const share = titleShares[passage.index] ?? 0;
    const { text, headingLevel, linkShare } = passage;
    if (text.length > MAX_TITLE_LENGTH || (share === 0 && headingLevel !== 1)) continue;
    const covered = Math.min(1, (share * text.words.length) / (titleSize || 1));
    const rank = headingLevel === 1 ? 0.5 : headingLevel ? 0.15 : 0;
    const match = share * covered + rank - 0.15 * linkShare;
    if (match <= best) continue;
    best = match;
    found = passage;
  }
  return found;
}

/** The roles of a box and of all the regions in it. */
export function rolesIn({ passages }: PageFacts, box: Region): number {
  const top = box.parent ?? box;
  return passages.slice(box.first, box.end).reduce((roles, { region }) => roles | rolesBelow(top, region), 0);
}

/** The blocks of the passages from `first` up to `end`. */
export function textBlocksIn({ passages }: PageFacts, { first, end }: Pick<Region, 'first' | 'end'>): Block[] {
  return passages.slice(first, end).map(({ block }) => block);
}
