import type { Clipper } from '../clipper.ts';
import type { Pager } from '../recognize/pager/pager.ts';
import type { Selection } from '../select/select.ts';
import { addressParts, compareAddresses } from '../shared/address/compare.ts';
import { hash } from '../shared/hash.ts';
import type { SeriesPage } from './series.ts';

/** Describes a page for its series. `url` is its address after redirects. */
export function seriesPageOf(url: string, { snapshot }: Clipper, { kept }: Selection, pager?: Pager): SeriesPage {
  const inPager = new Set(pager?.blocks);
  const content = snapshot.blocks
    .filter(({ index }) => kept[index] && !inPager.has(index))
    .map(({ text, media }) => text + media.map(({ attributes, formula }) => formula?.tex ?? attributes.src).join())
    .join('\n');
  return { url, pager, digest: `${content.length} ${hash(content)}` };
}

/** A site that wants a login, or has no such page, redirects to one that is no part of the series. */
export function isDiverted(asked: string, { url, pager }: SeriesPage): boolean {
  return !pager && compareAddresses(addressParts(url), addressParts(asked)) === 'different';
}
