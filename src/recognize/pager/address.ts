// Compares two addresses, to tell whether they differ only in a number, and whether that number counts pages.
import { MAYBE_PAGE_BEFORE, NO_PAGE_BEFORE, OFFSET_BEFORE, PAGE_BEFORE } from '../../lexicon/pagers.ts';
import { addressParts, withoutFragment } from '../../shared/address/compare.ts';
import { decodeFragment } from '../../snapshot/page-address.ts';

/** An address's parameters by name, each as `?name=value`. The path is under the empty name. */
export type Address = ReadonlyMap<string, string>;

/** A number in which two addresses differ. A first page's address often lacks it. */
export interface Step {
  from: number | undefined;
  to: number | undefined;
  /** The evidence that the number counts pages. It is negative if the number counts something else. */
  weight: number;
  isOffset: boolean;
  /** Whether the addresses differ in nothing else. */
  isExact: boolean;
}

/** The weights of a number that the address calls a page, of one that stands where such numbers do, and of any small one. */
export const NAMED = 3;
export const LIKELY = 2;
const POSSIBLE = 1;

const MAX_ADDRESS_LENGTH = 2000;
/** Relative links are compared as if they were on this site, where the page's address is unknown. */
const STAND_IN = 'http://unknown/';
/** The word or the parameter's name at the end of a text. */
const LAST_NAME = /^\?[^=]*=$|\p{L}{0,20}[\W_]?$/u;

export function readAddress(href: string, base?: string): Address | undefined {
  const against = base === undefined || /^(?:https?|file):/.test(base) ? base : STAND_IN;
  const url = URL.canParse(href, against) ? new URL(href, against).href : '';
  if (!/^(?:https?|file):/.test(url) || url.length > MAX_ADDRESS_LENGTH) return undefined;
  const { path, parameters } = addressParts(withoutFragment(url));
  const parts = new Map([
    ['', decodeFragment(path.replace(/^\w+:\/\/[^/]*|\.(?:s?html?|php|aspx?)$/g, '')).toLowerCase()],
  ]);
  for (const parameter of parameters) {
    const text = decodeFragment(parameter).toLowerCase();
    if (text.startsWith('#')) parts.set('', parts.get('') + text);
    // A list of filters repeats a name, and an empty value is as good as none.
    else if (!text.endsWith('=')) parts.set(text.replace(/=.*/, ''), `?${text}`);
  }
  return parts;
}

export function differingParts(one: Address, other: Address): string[] {
  return [...new Set([...one.keys(), ...other.keys()])].filter((name) => one.get(name) !== other.get(name));
}

/** Parameters that only one address has may differ too, since sites add their defaults to a pager's links. */
export function stepBetween(here: Address, there: Address): Step | undefined {
  const names = differingParts(here, there);
  const changed = names.filter((name) => here.has(name) && there.has(name));
  const steps = names.map((name) => stepInPart(here.get(name) ?? '', there.get(name) ?? '', names.length === 1));
  return steps
    .filter((step, at): step is Step => step !== undefined && changed.every((name) => name === names[at]))
    .sort((one, other) => other.weight - one.weight)[0];
}

function stepInPart(here: string, there: string, isExact: boolean): Step | undefined {
  const [own, others] = [numbersIn(here), numbersIn(there)];
  const step = (before: string, from?: number, to?: number): Step => ({
    from,
    to,
    weight: weigh(before, from, to),
    isOffset: OFFSET_BEFORE.test(before) || (!PAGE_BEFORE.test(before) && countsItems(before, from, to)),
    isExact,
  });
  for (const { before, value, rest } of others) {
    const from = own.find((number) => number.before === before && number.rest[0] === rest[0]);
    if (from) return step(before, from.value, value);
  }
  const added = others.findLast(({ rest }) => rest.includes(wordsOf(here)));
  const removed = own.findLast(({ rest }) => rest.includes(wordsOf(there)));
  return added ? step(added.before, undefined, added.value) : removed && step(removed.before, removed.value);
}

/** `rest` has the text without the number, and then also without one and two of the words before it. */
function numbersIn(text: string): { before: string; value: number; rest: string[] }[] {
  return [...text.matchAll(/\d+/g)].slice(-12).map(({ 0: digits, index }) => {
    const before = text.slice(0, index);
    const shorter = before.replace(LAST_NAME, '');
    const starts = [before, shorter, shorter.replace(LAST_NAME, '')];
    return {
      before,
      value: Number(digits),
      rest: starts.map((start) => wordsOf(`${start} ${text.slice(index + digits.length)}`)),
    };
  });
}

function wordsOf(text: string): string {
  return text.match(/\d+|\p{L}+/gu)?.join(' ') ?? '';
}

function weigh(before: string, from: number | undefined, to: number | undefined): number {
  const value = to ?? from ?? 0;
  if (isPageName(before)) return NAMED;
  if (NO_PAGE_BEFORE.test(before)) return -NAMED;
  // A second page often just adds its number, as in `/2/` or `_1.html`. Other texts are called `intro2` or `/1`.
  const isSecond = (from === undefined || to === undefined) && /[\W_]2$|[_=]1$/.test(before + value);
  return isSecond || countsItems(before, from, to) || (value < 100 && MAYBE_PAGE_BEFORE.test(before))
    ? LIKELY
    : value < 1000
      ? POSSIBLE
      : 0;
}

/** Whatever a parameter is called, values such as 20 and 40, or 1 and 11, count the items of a list. */
function countsItems(before: string, from: number | undefined, to = 0): boolean {
  const gap = Math.abs(to - (from ?? to % 5));
  return before.endsWith('=') && gap > 9 && gap <= 100 && gap % 5 === 0 && to % gap < 2;
}

function isPageName(before: string): boolean {
  return PAGE_BEFORE.test(before) || OFFSET_BEFORE.test(before);
}

/** Whether the address names a page, by a number of at least `lowest`. */
export function namesPage(address: Address, lowest = 2): boolean {
  return [...address.values()].flatMap(numbersIn).some(({ before, value }) => value >= lowest && isPageName(before));
}

/** The words that the addresses of all the pages of one text share: its id, or else the words of its path. */
export function subjectOf(address: Address): string[] {
  const numbers = [...address.values()].flatMap(numbersIn).filter(({ before }) => !isPageName(before));
  // A site's other posts have the same year in their addresses.
  const id = Math.max(0, ...numbers.map(({ value }) => (value > 1990 && value < 2040 ? 0 : value)));
  return id > 99
    ? [`${id}`]
    : (address
        .get('')
        ?.replace(/page\W?\d+/, '')
        .match(/\p{L}+|\d+/gu) ?? []);
}

export function isSameSubject(here: Address, there: Address): boolean {
  const words = wordsOf([...there.values()].join()).split(' ');
  return subjectOf(here).every((word) => words.some((other) => other === word || Number(other) === Number(word)));
}
