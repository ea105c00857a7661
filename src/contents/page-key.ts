// These functions split an address into the page that it names and the place within that page.

import { addressParts, withoutFragment } from '../shared/address/compare.ts';
import { decoded } from '../shared/address/decode.ts';

const ROUTE = /^([^#]*)#!?(?=\/|(?<=!))([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s;
/** A router gives the same page with and without these endings. */
const OPTIONAL_ROUTE_ENDING = /(?:(?:^|\/)(?:readme|index))?(?:\.md|\.html?)?\/?$/i;
/** A route names a heading in this parameter, since the fragment is taken. */
const ANCHOR_PARAMETER = 'id=';
const TEXT_FRAGMENT = /:~:.*/s;

/** Returns one spelling for all the addresses of a page. It is for comparing, and cannot be loaded. */
export function pageKey(url: string): string {
  const address = URL.canParse(url) ? new URL(url).href : url;
  const { path, parameters } = addressParts(withPlainRoute(withoutAnchor(address)));
  const page = decoded(path.replace(/\/index$/i, ''));
  return parameters.length > 0 ? `${page}?${parameters.map(decoded).sort().join('&')}` : page;
}

/** Returns the decoded id that the address points to within its page, or ''. */
export function anchorOf(url: string): string {
  const address = url.replace(TEXT_FRAGMENT, '');
  const route = ROUTE.exec(address);
  if (!route) return decoded(/#(.*)/s.exec(address)?.[1] ?? '');
  const [, , , query = '', fragment = ''] = route;
  return decoded(query.split('&').find(isAnchorParameter)?.slice(ANCHOR_PARAMETER.length) ?? fragment);
}

/** Removes what `anchorOf` reads, and leaves an address that can be loaded. */
export function withoutAnchor(url: string): string {
  const address = withoutFragment(url.replace(TEXT_FRAGMENT, ''));
  const query = ROUTE.exec(address)?.[3] ?? '';
  const kept = query.split('&').filter((parameter) => parameter && !isAnchorParameter(parameter));
  return address.replace(/(#[^?#]*).*/s, (_, route: string) => route + (kept.length > 0 ? `?${kept.join('&')}` : ''));
}

function withPlainRoute(url: string): string {
  const [, page, route = '', query] = ROUTE.exec(url) ?? [];
  if (page === undefined) return url;
  return `${page}#/${route.replace(OPTIONAL_ROUTE_ENDING, '').replace(/^\//, '')}${query ? `?${query}` : ''}`;
}

function isAnchorParameter(parameter: string): boolean {
  return parameter.startsWith(ANCHOR_PARAMETER);
}
