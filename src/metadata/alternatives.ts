import { nameInLine } from '../recognize/byline/author.ts';
import { dateIn } from '../recognize/byline/date.ts';
import { bylineBlocks, candidateOf } from '../recognize/byline/lines.ts';
import { joinNames } from '../recognize/byline/names.ts';
import { declaredBy } from '../recognize/head/declared.ts';
import { findHeadline } from '../recognize/headline.ts';
import type { Snapshot } from '../snapshot/types.ts';
import { declaredAuthors } from './metadata.ts';
import type { Alternatives } from './types.ts';

/** Lists what the page says about itself, including all that `readMetadata` passes over. */
export function listAlternatives(snapshot: Snapshot): Alternatives {
  const { titles, siteNames } = declaredBy(snapshot);
  const { block: headline } = findHeadline(snapshot);
  const lines = bylineBlocks(snapshot, headline).map((block) => candidateOf(block, headline, snapshot));
  return {
    title: titles,
    author: [...declaredAuthors(snapshot).map(joinNames), ...lines.map((line) => nameInLine(line, snapshot))],
    published: lines.map((line) => dateIn(line)?.stamp ?? ''),
    site: siteNames,
  };
}
