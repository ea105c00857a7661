// An app that moves to another article often leaves some of the first one's head in place.
import { pageAddress } from '../../snapshot/page-address.ts';
import type { Attributes, Head, Snapshot } from '../../snapshot/types.ts';
import { readLinkedData } from './json-ld.ts';
import { Metas, TITLE_METAS } from './metas.ts';
import { keyOf } from './text.ts';

/** These hold for every page of a site. */
const SITE_METAS = /^(?:og:site_name|og:locale|application-name|content-language)$/i;

/** The head, less each part that neither the address nor a heading of the page vouches for. */
export function currentHead({ head, url, root, blocks }: Snapshot): Head {
  if (!head.hasMoved) return head;
  const metas = new Metas(head);
  const [ownAddress = ''] = metas.each(['og:url']);
  const isHere = (address: string): boolean => namesAddress(address, url, root.baseUrl);
  const claimsOther = [head.canonical, ownAddress].some((address) => address && !isHere(address));
  const headings = blocks.filter(({ element, text }) => text && /^h[12]$/.test(element.tag));
  const hasMainHeading = headings.some(({ element }) => element.tag === 'h1');
  const isCurrent = (title = ''): boolean =>
    (title !== '' && headings.some(({ text }) => isSameTitle(keyOf(title), keyOf(text)))) ||
    (!claimsOther && (title === '' || !hasMainHeading || ownAddress !== ''));

  const keepsMeta = (meta: Attributes, areCurrent: boolean): boolean => {
    const name = meta.property ?? meta.name ?? meta['http-equiv'] ?? '';
    return name === 'og:url' ? isHere(ownAddress) : areCurrent || SITE_METAS.test(name);
  };
  const areMetasCurrent = isHere(ownAddress) || isCurrent(metas.each(TITLE_METAS)[0]);
  return {
    ...head,
    title: !hasMainHeading || isCurrent(head.title) ? head.title : '',
    canonical: isHere(head.canonical) ? head.canonical : '',
    metas: head.metas.filter((meta) => keepsMeta(meta, areMetasCurrent)),
    jsonLd: head.jsonLd.filter((script) => isCurrent(readLinkedData([script], []).headline)),
  };
}

/** A declared title may add the site's name to the heading, but that name alone is no match. */
function isSameTitle(declared: string, heading: string): boolean {
  return (
    heading.includes(declared) ||
    (declared.startsWith(heading) && heading !== '') ||
    (declared.endsWith(heading) && 2 * heading.length > declared.length)
  );
}

/** A canonical address may leave out parameters, but has none of its own. */
function namesAddress(declared: string, url: string, base: string): boolean {
  if (!declared.trim() || !URL.canParse(declared, base) || !URL.canParse(url)) return false;
  const [claimed, real] = [new URL(declared, base).href, url].map((each) => new URL(pageAddress(each))) as [URL, URL];
  const pathOf = ({ pathname, hash }: URL): string => pathname.replace(/\/$/, '') + hash;
  return (
    pathOf(claimed) === pathOf(real) &&
    [...claimed.searchParams].every(([name, value]) => real.searchParams.has(name, value))
  );
}
