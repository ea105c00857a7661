import { densityOf } from '../density.ts';
import { CLOSING, STOCK, TEASER } from '../facts/cues.ts';
import type { Passage } from '../facts/passages.ts';
import { type Region, sharedRegion, sizeOf } from '../facts/regions.ts';
import { ROLES } from '../facts/roles.ts';
import { PAGE_KINDS } from '../model/types.ts';
import { share, sumBetween } from '../sums.ts';
import { ROW_WIDTH, type Rows } from './rows.ts';
import type { Setting, Survey } from './survey.ts';

const TAG_RANKS = 'h1 h2 h3 h4 h5 h6 p pre blockquote td th dd dt li div section figcaption'.split(' ');
/** The roles after these serve the shaping rules alone. */
const MODEL_ROLES = 16;

/** Writes what can be told of each passage before any is scored. */
export function writeFirstPass(survey: Survey, rows: Rows): void {
  const { passages, regions, root } = survey.page;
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
    writeRegion(region, survey, rows);
    regionWidth = rows.at - at;
  };

  for (const passage of passages) {
    const setting = survey.settings[passage.region.index] as Setting;
    const parent = passage.region.parent ?? root;
    rows.at = passage.index * ROW_WIDTH;
    if (pageWidth) rows.copy(0, pageWidth);
    else pageWidth = writePage(survey, rows);
    rows.subject = '';
    writePassage(passage, setting, survey, rows);
    writePlace(passage, survey, rows);
    writeNeighbour('passage before', passages[passage.index - 1] ?? passage, survey, rows);
    writeNeighbour('passage after', passages[passage.index + 1] ?? passage, survey, rows);
    rows.subject = 'inside';
    writeRoles(passage.region.inheritedRoles, setting.minorRoles, rows);
    putRegion('parent', parent);
    putRegion('grandparent', parent.parent ?? root);
    putRegion('section', setting.section);
    putRegion('repeated item', setting.item);
  }
}

/** Values are rounded, or the trees would use them to tell training pages apart. Returns how many there are. */
function writePage({ page: { root }, core, kinds }: Survey, rows: Rows): number {
  rows.subject = 'page';
  rows.put('prose', Math.round(2 * Math.log1p(root.prose)));
  rows.put('prose share', Math.round((10 * root.prose) / root.length));
  rows.put('core share of prose', Math.round(10 * share(core.prose, root.prose)));
  for (const [place, kind] of PAGE_KINDS.entries()) rows.put(`looks like ${kind}`, Math.round(2 * (kinds[place] ?? 0)));
  return rows.at;
}

function writePassage(passage: Passage, setting: Setting, survey: Survey, rows: Rows): void {
  const { block, index, text, region, heading } = passage;
  const { root, titleShares } = survey.page;
  rows.put('text density', densityOf(block.element));
  rows.put('tags per 1,000 characters', (1000 * block.texts.length) / text.length);
  rows.put('length', text.length);
  rows.put('prose', passage.prose);
  rows.put('tag', TAG_RANKS.indexOf(block.element.tag));
  rows.put('link share', passage.linkShare);
  rows.put('italic share', passage.italicShare);
  rows.put('digit share', text.digitShare);
  rows.put('capital share', text.capitalShare);
  rows.put('images', region.images);
  rows.put('copies', passage.copies.count);
  rows.put('earlier copies', passage.earlierCopies);
  rows.put('stock phrases', passage.cues);
  rows.put('words', survey.wordScores[index] as number);
  rows.put('words of the title', titleShares[index] as number);
  rows.put('own class names', setting.names);
  rows.put('class names around', setting.namesSum);
  rows.put('worst class name around', setting.worstNames);
  rows.put('best class name around', setting.bestNames);
  rows.put('heading is a stock phrase', heading ? heading.cues & (CLOSING | STOCK) : 0);
  rows.put('heading is a link', heading ? heading.linkShare : -1);
  rows.put('passages since the heading', heading ? index - heading.index : index);
  rows.put('kin count', region.kin.count);
  rows.put('kin length', region.kin.length / region.kin.count);
  rows.put('kin share of text', region.kin.length / root.length);
  rows.put('kin share of prose', region.kin.prose / (root.prose + 1));
  rows.put('tag kin share of prose', region.tagKin.prose / (root.prose + 1));
  rows.put('local kin share of prose', region.localKin.prose / (root.prose + 1));
}

function writePlace({ index, region }: Passage, survey: Survey, rows: Rows): void {
  const { core, proseSums, quotedSums, page } = survey;
  const { root, title } = page;
  const start = title ? title.index : 0;
  const withTitle = title ? sharedRegion(region, title.region) : root;
  const nearLength = sumBetween(survey.lengthSums, index - 4, index + 5);
  rows.put('place on the page', index / root.end);
  rows.put('prose before', (proseSums[index] as number) / (root.prose + 1));
  rows.put('prose after', root.prose - (proseSums[index + 1] as number));
  rows.put('passages since the title', title ? index - start : 1e4);
  rows.put('uncommented prose since the title', sumBetween(survey.uncommentedSums, start, index));
  rows.put('closing labels since the title', sumBetween(survey.closingSums, start, index));
  rows.put('description before', share(quotedSums[index + 1] as number, quotedSums[root.end] as number));
  rows.put('share of page joined with the title', withTitle.length / root.length);
  rows.put('levels from the title', region.depth - withTitle.depth);
  rows.put('levels from the core', core.depth - sharedRegion(region, core).depth);
  rows.put('passages from the core', passagesFrom(core, index));
  rows.put('run of prose', sumBetween(proseSums, index - 3, index + 4));
  rows.put('run of links', sumBetween(survey.linkSums, index - 4, index + 5) / nearLength);
  rows.put('run of words', sumBetween(survey.wordScoreSums, index - 4, index + 5) / nearLength);
}

/** Negative before the region, 0 inside it. */
export function passagesFrom({ first, end }: Region, index: number): number {
  return index < first ? index - first : index < end ? 0 : index - end + 1;
}

function writeNeighbour(
  subject: string,
  { block, text, linkShare, region }: Passage,
  survey: Survey,
  rows: Rows,
): void {
  rows.subject = subject;
  rows.put('length', text.length);
  rows.put('link share', linkShare);
  rows.put('tag', TAG_RANKS.indexOf(block.element.tag));
  rows.put('class names around', (survey.settings[region.index] as Setting).namesSum);
}

function writeRoles(roles: number, minorRoles: number, rows: Rows): void {
  for (let bit = 0; bit < MODEL_ROLES; bit++)
    rows.put(ROLES[bit] as string, ((roles >> bit) & 1) + ((minorRoles >> bit) & 1));
}

function writeRegion(region: Region, survey: Survey, rows: Rows): void {
  const { element, length, first, end, cues } = region;
  const { root } = survey.page;
  const size = sizeOf(region);
  rows.put('text density', densityOf(element));
  rows.put('tags per 1,000 characters', (1000 * (element.end - element.index)) / length);
  rows.put('link share', region.linkLength / length);
  rows.put('share of prose', region.prose / (root.prose + 1));
  rows.put('prose share', region.prose / length);
  rows.put('passages', size);
  rows.put('passage length', length / size);
  rows.put('class names', (survey.settings[region.index] as Setting).names);
  rows.put('words', sumBetween(survey.wordScoreSums, first, end) / length);
  rows.put('first words', survey.wordScores[first] as number);
  rows.put('words of the title', sumBetween(survey.titleSums, first, end) / size);
  rows.put('quotes in the description', sumBetween(survey.quotedSums, first, end));
  rows.put('kin count', region.kin.count);
  rows.put('kin share of text', region.kin.length / root.length);
  rows.put('images and controls', (region.images + 2 * region.controls) / size);
  rows.put('linked headings', region.linkedHeadings / (region.headings || 1));
  rows.put('teasers or small print', cues & (TEASER | STOCK));
}
