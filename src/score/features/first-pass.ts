import { SENTENCE_END } from '../../lexicon/characters.ts';
import { ROLES } from '../../lexicon/roles.ts';
import { share, sumBetween } from '../../shared/sums.ts';
import { densityOf } from '../density.ts';
import { CLOSING_CUE, PRICE_CUE, REQUEST_CUE, SMALL_PRINT_CUE, TEASER_CUE } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, sharedRegion, sizeOf } from '../facts/regions.ts';
import { PAGE_KINDS } from '../model/types.ts';
import type { PageStats, RegionContext } from './page-stats.ts';
import { ROW_WIDTH, type Rows } from './rows.ts';

const TAG_RANKS = 'h1 h2 h3 h4 h5 h6 p pre blockquote td th dd dt li div section figcaption'.split(' ');
/** The roles after these serve the shaping rules alone. */
const MODEL_ROLES = 16;

/** Writes the features that need no probabilities: those of the page, the passage, its place and its surroundings. */
export function writeFirstPass(stats: PageStats, rows: Rows): void {
  const { passages, regions, root } = stats.page;
  // Many rows share a region's values, or the page's, so each is worked out once and then copied.
  const starts = new Int32Array(regions.length + 1);
  let regionWidth = 0;
  let pageWidth = 0;
  const putRegion = (subject: string, region: Region): void => {
    const start = starts[region.index] as number;
    rows.subject = subject;
    if (start) {
      rows.copy(start, regionWidth);
      return;
    }
    const at = rows.at;
    starts[region.index] = at;
    writeRegion(region, stats, rows);
    regionWidth = rows.at - at;
  };

  for (const passage of passages) {
    const context = stats.contexts[passage.region.index] as RegionContext;
    const parent = passage.region.parent ?? root;
    rows.at = passage.index * ROW_WIDTH;
    if (pageWidth) rows.copy(0, pageWidth);
    else pageWidth = writePage(stats, rows);
    rows.subject = '';
    writePassage(passage, context, stats, rows);
    writePlace(passage, stats, rows);
    writeHeading(passage, stats, rows);
    writeNeighbour('passage before', passages[passage.index - 1] ?? passage, stats, rows);
    writeNeighbour('passage after', passages[passage.index + 1] ?? passage, stats, rows);
    rows.subject = 'inside';
    writeRoles(passage.region.inheritedRoles, context.minorRoles, rows);
    putRegion('parent', parent);
    putRegion('grandparent', parent.parent ?? root);
    putRegion('section', context.section);
    putRegion('repeated item', context.item);
  }
}

/** The page's values are rounded, or the trees would use them to tell training pages apart. Returns their number. */
function writePage({ page: { root }, proseBox, kinds, declaredSums }: PageStats, rows: Rows): number {
  rows.subject = 'page';
  rows.put('prose', Math.round(2 * Math.log1p(root.prose)));
  rows.put('prose share', Math.round((10 * root.prose) / root.length));
  rows.put("prose box's share of prose", Math.round(10 * share(proseBox.prose, root.prose)));
  rows.put('declared share', Math.round((5 * (declaredSums[root.end] as number)) / (root.prose + 1)));
  for (const [place, kind] of PAGE_KINDS.entries()) rows.put(`looks like ${kind}`, Math.round(2 * (kinds[place] ?? 0)));
  return rows.at;
}

function writePassage(passage: Passage, context: RegionContext, stats: PageStats, rows: Rows): void {
  const { block, index, text, region, column } = passage;
  const { root, titleShares, summaryShares, declaredShares } = stats.page;
  rows.put('text density', densityOf(block.element));
  rows.put('tags per 1,000 characters', (1000 * block.texts.length) / text.length);
  rows.put('length', text.length);
  rows.put('prose', passage.prose);
  rows.put('tag', TAG_RANKS.indexOf(block.element.tag));
  rows.put('ends a sentence', Number(SENTENCE_END.test(block.text.slice(-2)) || /[:：]/.test(block.text.slice(-1))));
  rows.put('link share', passage.linkShare);
  rows.put('italic share', passage.italicShare);
  rows.put('digit share', text.digitShare);
  rows.put('capital share', text.capitalShare);
  rows.put('images', region.images);
  rows.put('controls beside', region.parent?.controls ?? 0);
  rows.put('copies', passage.copies.count);
  rows.put('earlier copies', passage.earlierCopies);
  rows.put('cues', passage.cues & ~(REQUEST_CUE | PRICE_CUE));
  rows.put('request', passage.cues & REQUEST_CUE);
  rows.put('price', passage.cues & PRICE_CUE);
  rows.put('folded', Number(context.isFolded));
  rows.put('in the declared body', declaredShares[index] as number);
  rows.put('in the description', summaryShares[index] as number);
  rows.put('words', stats.wordScores[index] as number);
  rows.put('words of the title', titleShares[index] as number);
  rows.put('own class names', context.names);
  rows.put('class names around', context.namesSum);
  rows.put('worst class name around', context.worstNames);
  rows.put('best class name around', context.bestNames);
  rows.put('similar regions', region.samePath.count);
  rows.put('length of similar regions', region.samePath.length / region.samePath.count);
  rows.put("similar regions' share of text", region.samePath.length / root.length);
  rows.put("similar regions' share of prose", region.samePath.prose / (root.prose + 1));
  rows.put("same tags' share of prose", region.sameTags.prose / (root.prose + 1));
  rows.put("same shapes' share of prose", region.sameShape.prose / (root.prose + 1));
  rows.put("its column's share of unlinked text", column ? share(column.length, root.length - root.linkLength) : -1);
  rows.put('kinds of block in its column', column ? (stats.columnKinds.get(column) as number) : 0);
}

function writePlace({ index, region }: Passage, stats: PageStats, rows: Rows): void {
  const { proseBox, proseSums, quotedSums, declaredSums, page } = stats;
  const { root, headline: title } = page;
  const start = title ? title.index : 0;
  const withTitle = title ? sharedRegion(region, title.region) : root;
  const nearLength = sumBetween(stats.lengthSums, index - 4, index + 5);
  rows.put('place on the page', index / root.end);
  rows.put('prose before', (proseSums[index] as number) / (root.prose + 1));
  rows.put('prose after', root.prose - (proseSums[index + 1] as number));
  rows.put('passages since the title', title ? index - start : 1e4);
  rows.put('uncommented prose since the title', sumBetween(stats.uncommentedSums, start, index));
  rows.put('closing labels since the title', sumBetween(stats.closingSums, start, index));
  rows.put('description before', share(quotedSums[index + 1] as number, quotedSums[root.end] as number));
  const declared = declaredSums[root.end] as number;
  rows.put('declared body before', declared > 0 ? (declaredSums[index] as number) / declared : -1);
  rows.put('share of page joined with the title', withTitle.length / root.length);
  rows.put('levels from the title', region.depth - withTitle.depth);
  rows.put('levels of the title', title ? title.region.depth - withTitle.depth : -1);
  rows.put('share of prose joined with the title', withTitle.prose / (root.prose + 1));
  rows.put('prose since the title', title ? (proseSums[index] as number) - (proseSums[start] as number) : 0);
  rows.put('levels from the prose box', proseBox.depth - sharedRegion(region, proseBox).depth);
  rows.put('passages from the prose box', passagesFrom(proseBox, index));
  rows.put('run of prose', sumBetween(proseSums, index - 3, index + 4));
  rows.put('run of links', sumBetween(stats.linkSums, index - 4, index + 5) / nearLength);
  rows.put('run of words', sumBetween(stats.wordScoreSums, index - 4, index + 5) / nearLength);
}

/** Describes the nearest heading before the passage, and the text up to the next one. */
function writeHeading({ heading, index, region }: Passage, stats: PageStats, rows: Rows): void {
  const { root, titleShares } = stats.page;
  const start = heading?.index ?? 0;
  const end = heading ? (stats.nextHeadings[index] as number) : 0;
  rows.subject = 'heading';
  rows.put('cues', heading ? heading.cues & (CLOSING_CUE | SMALL_PRINT_CUE) : 0);
  rows.put('link share', heading?.linkShare ?? -1);
  rows.put('passages since', index - start);
  rows.put('level', heading?.headingLevel ?? 0);
  rows.put('length', heading?.text.length ?? 0);
  rows.put('words', heading ? (stats.wordScores[start] as number) : 0);
  rows.put('words of the title', heading ? (titleShares[start] as number) : 0);
  rows.put('share of page joined with it', heading ? sharedRegion(region, heading.region).length / root.length : 1);
  rows.put('length under it', sumBetween(stats.lengthSums, start, end));
  rows.put('prose under it', sumBetween(stats.proseSums, start, end));
}

/** The distance is negative before the region, and 0 inside it. */
export function passagesFrom({ first, end }: Pick<Region, 'first' | 'end'>, index: number): number {
  return index < first ? index - first : index < end ? 0 : index - end + 1;
}

function writeNeighbour(subject: string, neighbour: Passage, stats: PageStats, rows: Rows): void {
  const { block, text, linkShare, region } = neighbour;
  rows.subject = subject;
  rows.put('length', text.length);
  rows.put('link share', linkShare);
  rows.put('tag', TAG_RANKS.indexOf(block.element.tag));
  rows.put('class names around', (stats.contexts[region.index] as RegionContext).namesSum);
}

function writeRoles(roles: number, minorRoles: number, rows: Rows): void {
  for (let bit = 0; bit < MODEL_ROLES; bit++)
    rows.put(ROLES[bit] as string, ((roles >> bit) & 1) + ((minorRoles >> bit) & 1));
}

function writeRegion(region: Region, stats: PageStats, rows: Rows): void {
  const { element, length, first, end, cues } = region;
  const { root } = stats.page;
  const size = sizeOf(region);
  rows.put('text density', densityOf(element));
  rows.put('tags per 1,000 characters', (1000 * (element.end - element.index)) / length);
  rows.put('link share', region.linkLength / length);
  rows.put('share of prose', region.prose / (root.prose + 1));
  rows.put('prose share', region.prose / length);
  rows.put('passages', size);
  rows.put('passage length', length / size);
  rows.put('class names', (stats.contexts[region.index] as RegionContext).names);
  rows.put('words', sumBetween(stats.wordScoreSums, first, end) / length);
  rows.put('first words', stats.wordScores[first] as number);
  rows.put('words of the title', sumBetween(stats.titleSums, first, end) / size);
  rows.put('quotes in the description', sumBetween(stats.quotedSums, first, end));
  rows.put('similar regions', region.samePath.count);
  rows.put("similar regions' share of text", region.samePath.length / root.length);
  rows.put('images and controls', (region.images + 2 * region.controls) / size);
  rows.put('linked headings', region.linkedHeadings / (region.headings || 1));
  rows.put('teasers or small print', cues & (TEASER_CUE | SMALL_PRINT_CUE));
  rows.put('requests or prices', cues & (REQUEST_CUE | PRICE_CUE));
  rows.put('declared share', sumBetween(stats.declaredSums, first, end) / length);
}
