import { TITLE_SEPARATOR } from '../../lexicon/characters.ts';
import { domainOf } from '../../shared/address/resolve.ts';
import { comparisonKey } from './text.ts';

export interface TitlePiece {
  text: string;
  start: number;
  end: number;
}

/** A title may add a few characters to the site's name, as in "Example Blog" or "Example.com". */
const MAX_EXTRA_CHARACTERS = 15;
const MAX_PIECES = 8;

export function piecesOf(title: string): TitlePiece[] {
  const pieces: TitlePiece[] = [];
  let start = 0;
  for (const match of title.matchAll(TITLE_SEPARATOR)) {
    pieces.push({ text: title.slice(start, match.index), start, end: match.index });
    start = match.index + match[0].length;
  }
  pieces.push({ text: title.slice(start), start, end: title.length });
  return pieces.filter(({ text }) => text);
}

/** Lists a title up to the end of each of its pieces, since the page's own title may have a separator in it too. */
export function leadingParts(title: string, siteKeys: string[] = []): string[] {
  return piecesOf(title)
    .slice(0, MAX_PIECES)
    .filter(({ text, start }) => start === 0 || !namesSite(comparisonKey(text), siteKeys))
    .map(({ end }) => title.slice(0, end));
}

export function withoutSite(title: string, siteKeys: string[]): string {
  const pieces = piecesOf(title);
  const [first, second] = pieces;
  if (!first || !second) return title;
  let siteAt = pieces.findLastIndex(({ text }) => namesSite(comparisonKey(text), siteKeys));
  if (siteAt === 0) return title.slice(second.start);
  // A project's name may come before that of its host.
  if (siteAt > 1 && siteKeys.includes(comparisonKey(pieces[siteAt - 1]?.text ?? ''))) siteAt--;
  // A bar or an underscore is no part of a sentence, so a short piece after one is a section or the site.
  const barAt = pieces.findIndex(({ text, start }, index) => {
    const separator = title.slice(pieces[index - 1]?.end ?? start, start);
    return /[|｜_]/.test(separator) && text.length <= start;
  });
  const cutAt = barAt > 0 && (siteAt < 0 || barAt < siteAt) ? barAt : siteAt;
  return cutAt > 0 ? title.slice(0, pieces[cutAt - 1]?.end) : title;
}

function namesSite(key: string, siteKeys: string[]): boolean {
  return siteKeys.some((site) => {
    const [shorter, longer] = key.length < site.length ? [key, site] : [site, key];
    const overlaps = shorter.length > 3 && longer.includes(shorter);
    return key === site || (overlaps && key.length < site.length + MAX_EXTRA_CHARACTERS);
  });
}

/** The site `www.example.co.uk` may appear in its titles as `example.co.uk` or as `Example`. */
export function hostNames(url: string): string[] {
  const host = domainOf(url);
  const labels = host.split('.').slice(0, -1);
  return [host, labels.findLast((label) => label.length > 3) ?? labels.at(-1) ?? ''];
}

/** The site's name, taken from the piece that the tab's title adds after the page's own title. */
export function siteInTitle(pageTitle: string, title: string): string {
  const pieces = piecesOf(pageTitle);
  const last = pieces.at(-1)?.text ?? '';
  const isExtra =
    pieces.length > 1 &&
    comparisonKey(pageTitle).startsWith(comparisonKey(title)) &&
    !comparisonKey(title).includes(comparisonKey(last));
  return title && isExtra ? last.trim() : '';
}
