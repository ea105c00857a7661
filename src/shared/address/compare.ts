// These functions tell whether two addresses can lead to the same page.
import { REFERRAL_PAIR } from '../../lexicon/parameters.ts';
import { publicAddress } from './clean.ts';

/** The parts of an address that can name a page, each in one spelling. */
export interface AddressParts {
  /** The path includes the origin. */
  path: string;
  /** The query's parameters and the fragment's route, sorted. */
  parameters: string[];
}

/** An `extended` address is the other one with more parameters, or with a route. */
export type AddressMatch = 'equal' | 'extended' | 'different';

/** Servers give the same page with and without these endings. */
const OPTIONAL_ENDING = /(?:\/index\.(?:html?|php)|\.html?|\/)$/i;

/** Returns the origin and path, which all the addresses of one page share. */
export function pathOf(url: string): string {
  return publicAddress(url)
    .replace(/[?#].*/s, '')
    .replace(OPTIONAL_ENDING, '');
}

/** Any fragment of `url` counts as a route, so it should come from `pageAddress`. */
export function addressParts(url: string): AddressParts {
  const [, query = '', route = '', routeQuery = ''] =
    /^[^?#]*(?:\?([^#]*))?(#[^?]*)?\??(.*)/s.exec(publicAddress(url)) ?? [];
  const all = [...query.split('&'), route.replace(/^#!?\/?$|\/$/, ''), ...routeQuery.split('&')];
  return {
    path: pathOf(url),
    parameters: [...new Set(all)].filter((each) => each && !REFERRAL_PAIR.test(each)).sort(),
  };
}

export function compareAddresses(one: AddressParts, other: AddressParts): AddressMatch {
  const shared = one.parameters.filter((parameter) => other.parameters.includes(parameter)).length;
  const counts = [one.parameters.length, other.parameters.length];
  if (one.path !== other.path || shared < Math.min(...counts)) return 'different';
  return shared === Math.max(...counts) ? 'equal' : 'extended';
}

/** Removes the fragment, unless it starts with `/` or `!` as most routes do. With a page at hand, use `pageAddress`. */
export function withoutFragment(url: string): string {
  return url.replace(/#(?![/!]).*$/s, '');
}
