import { publicAddress } from '../../shared/address/clean.ts';
import { pathOf } from '../../shared/address/compare.ts';
import { pageAddress } from '../../snapshot/page-address.ts';
import { oncePerSnapshot, type Snapshot } from '../../snapshot/types.ts';
import { type LinkedData, readLinkedData } from './json-ld.ts';
import { Metas, TITLE_METAS } from './metas.ts';
import { currentHead } from './outdated.ts';
import { tidy } from './text.ts';

/** The facts that a page declares outside its visible content. Lists are in order of trust. */
interface Declared {
  metas: Metas;
  linked: LinkedData;
  /** The canonical address, or else the page's own. */
  url: string;
  tabTitle: string;
  titles: string[];
  siteNames: string[];
}

export const declaredBy = oncePerSnapshot((snapshot): Declared => {
  const head = currentHead(snapshot);
  const metas = new Metas(head);
  const tabTitle = tidy(head.title);
  const metaTitles = metas.each(TITLE_METAS);
  const linked = readLinkedData(head.jsonLd, [tabTitle, ...metaTitles]);
  const siteNames = [...metas.each(['og:site_name']), linked.site].filter(Boolean);
  // Some themes give each page's title as the name of the app.
  const appNames = metas.each(['application-name']).filter((name) => !siteNames[0] || !metaTitles.includes(name));
  return {
    metas,
    linked,
    url: canonicalUrl({ ...snapshot, head }, metas),
    tabTitle,
    titles: [...metaTitles, linked.headline, tabTitle].filter(Boolean),
    siteNames: [...siteNames, ...appNames].filter(Boolean),
  };
});

/** Sites that point every page at their home page are not believed. */
function canonicalUrl(snapshot: Snapshot, metas: Metas): string {
  const { head, url, root } = snapshot;
  const base = root.baseUrl || undefined;
  const isHome = (address: URL): boolean => address.pathname === '/' && address.search === '';
  for (const address of [head.canonical.trim(), ...metas.each(['og:url'])]) {
    if (!address || !URL.canParse(address, base)) continue;
    const canonical = new URL(address, base);
    const losesPath = isHome(canonical) && URL.canParse(url) && new URL(url).pathname.length > 1;
    if (!/^https?:$/.test(canonical.protocol) || losesPath) continue;
    const mayLackRoute = !canonical.hash && pathOf(canonical.href) === pathOf(url);
    return publicAddress(canonical.href) + (mayLackRoute ? routeOf(snapshot) : '');
  }
  return url;
}

/** A server never sees an app's route, so the declared address lacks it. A tag such as `#rss` is not a route. */
function routeOf(snapshot: Snapshot): string {
  const [route = ''] = /#.*/s.exec(pageAddress(snapshot)) ?? [];
  const isLinked = (): boolean => snapshot.elements.some(({ attributes }) => attributes.href === route);
  return route && (/[/!\d]/.test(route) || isLinked()) ? route : '';
}
