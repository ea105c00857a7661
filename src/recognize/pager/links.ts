// Collects the links that may turn pages, and reads what their labels and addresses say.
import { isActionAddress } from '../../lexicon/actions.ts';
import {
  CURRENT_NAME,
  DIRECTION_LABEL,
  DISABLED_NAME,
  NEWER_LABEL,
  NEXT_ARROW,
  NEXT_LABEL,
  NEXT_NAME,
  NO_PAGE_LABEL,
  NUMBER_LABEL,
  OLDER_LABEL,
  PAGE_ADDRESS,
  PAGE_TURN_LABEL,
  PREVIOUS_ARROW,
  PREVIOUS_LABEL,
  PREVIOUS_NAME,
} from '../../lexicon/pagers.ts';
import { withoutLogin } from '../../shared/address/clean.ts';
import { withoutFragment } from '../../shared/address/compare.ts';
import { domainOf } from '../../shared/address/resolve.ts';
import { textOf } from '../../snapshot/text.ts';
import { upFrom } from '../../snapshot/tree.ts';
import { type ElementNode, oncePerSnapshot, type Snapshot } from '../../snapshot/types.ts';
import { markupWords } from '../thread/markup.ts';
import { type Address, differingParts, isSameSubject, NAMED, readAddress, type Step, stepBetween } from './address.ts';

/** What a link's text and markup say of it. */
interface Label {
  number?: number;
  /** Whether a title follows the number, as in "2. Method". */
  isTitled?: boolean;
  /** 1 is forward and -1 is back. */
  direction?: number;
  /** The evidence that the link turns a page: 1 for "Next" or an arrow, and 2 for "Next page". */
  weight?: number;
  /** Whether the direction is by age, as in "Older posts". */
  isByAge?: boolean;
  isCurrent?: boolean;
}

export interface PageLink extends Label {
  element: ElementNode;
  /** The address as it is written, and as it is requested. */
  href: string;
  url: string;
  address: Address;
  /** How the address differs from the page's own. */
  step: Step | undefined;
  isSelf: boolean;
}

const MAX_LABEL_LENGTH = 100;
/** A longer text is a title, even if it starts with "Next" or has that class. */
const MAX_DIRECTION_LENGTH = 24;
/** An id, or a title of five words. */
const NAMES_ONE_TEXT = /\d{4}|(?:[^/_-]{1,30}[_-]){4}/;
const EDGE_SYMBOLS = /^[^\p{L}\d]+|[^\p{L}\d]+$/gu;

export function findPageLinks(snapshot: Snapshot): PageLink[] {
  const links: PageLink[] = [];
  const add = (element: ElementNode, href: string, label: Label): void => {
    const link = readLink(element, href, label, snapshot);
    if (link) links.push(link);
  };
  for (const element of snapshot.elements) {
    const { tag, attributes, options, textLength } = element;
    if (tag !== 'a' && !options) continue;
    for (const { label, address, isSelected } of options ?? []) {
      const { number } = readNumber(label);
      if (number) add(element, address, { number, isCurrent: isSelected });
    }
    const { href } = attributes;
    if (tag !== 'a' || !href || textLength > MAX_LABEL_LENGTH) continue;
    const label = readLabel(element, snapshot);
    if (!isLabelled(label) && !PAGE_ADDRESS.test(href)) continue;
    const own = upFrom(element, 2).filter(
      (around) => around.textLength <= textLength + 4 && around.end - around.index <= element.end - element.index + 2,
    );
    const names = own.map(markupWords).join('');
    const isCurrent =
      CURRENT_NAME.test(names) || own.some((around) => /^[pt]/.test(around.attributes['aria-current'] ?? ''));
    const isDisabled = DISABLED_NAME.test(names) || attributes['aria-disabled'] === 'true';
    if (label.number || !isDisabled) add(element, href, { ...label, isCurrent: isCurrent || isDisabled });
  }
  return links;
}

export function isLabelled(label: Label | undefined): boolean {
  return Boolean(label?.number ?? label?.direction);
}

/** A saved file, or a page with no address, may still declare the address that it had. */
function ownUrl({ url, head }: Snapshot): string {
  return domainOf(url) || !domainOf(head.canonical) ? url : head.canonical;
}

export const ownAddress = oncePerSnapshot((snapshot): { here?: Address } => ({ here: readAddress(ownUrl(snapshot)) }));

/** Whether the page's address names one text by an id or a title, and the other address is about something else. */
export function isForeign(there: Address, snapshot: Snapshot): boolean {
  const { here } = ownAddress(snapshot);
  if (!here || !domainOf(ownUrl(snapshot)) || here.get('') === there.get('')) return false;
  return NAMES_ONE_TEXT.test([...here.values()].join()) && !isSameSubject(here, there);
}

/** Returns undefined for a link that leaves the site, stays in the page, or does something. */
export function readLink(element: ElementNode, href: string, label: Label, snapshot: Snapshot): PageLink | undefined {
  const { baseUrl, attributes } = element;
  const own = ownUrl(snapshot);
  const written = withoutFragment(href.trim());
  const address = readAddress(written, domainOf(baseUrl) ? baseUrl : own);
  const method = attributes['data-method'] ?? attributes['data-turbo-method'] ?? 'get';
  if (!written || !address || method.toLowerCase() !== 'get' || isActionAddress(written)) return undefined;
  const url = withoutLogin(URL.canParse(written, baseUrl) ? new URL(written, baseUrl).href : written);
  const [site, target] = [domainOf(own), domainOf(url)];
  if (site && (target ? !`.${target}`.endsWith(`.${site}`) && !site.endsWith(`.${target}`) : domainOf(baseUrl)))
    return undefined;
  const { here } = ownAddress(snapshot);
  const isSelf = here !== undefined && differingParts(here, address).length === 0;
  const step = here && stepBetween(here, address);
  // A link that sets the length of a page has a number too, but leads to the first page.
  if (step && (step.weight < 0 || (step.weight === NAMED && (step.to ?? 1) < (label.number ?? 0) - 1)))
    return undefined;
  return { ...label, element, href, url, address, isSelf, step };
}

/** Reads "2", "[2]", "Page 2" and "2. Method". A range such as "11-20" is numbered by its length. */
export function readNumber(text: string): Label {
  if (!/[\d０-９]/.test(text)) return {};
  const bare = text
    .normalize('NFKC')
    .replace(EDGE_SYMBOLS, '')
    .replace(/(?<=\d)[,.](?=\d{3}$)/, '');
  const [, first = '', last = ''] = /^(\d+) ?[-–~.]+ ?(\d+)$/.exec(bare) ?? [];
  const length = Number(last) - Number(first) + 1;
  if (length > 9 && Number(first) % length < 2) return { number: Math.round(Number(last) / length) };
  const [, lead = bare, title] = /^(.*?\d\D?)(?:[.:)] | [-–] |[、:])\s*(\p{L})/u.exec(bare) ?? [];
  return { number: Number(NUMBER_LABEL.exec(lead)?.[1]) || undefined, isTitled: Boolean(title) };
}

function readLabel(link: ElementNode, { elements }: Snapshot): Label {
  const text = textOf(link);
  const numbered = readNumber(text);
  if (numbered.number || text.length > MAX_DIRECTION_LENGTH + 8) return numbered;
  const parts = elements.slice(link.index, Math.min(link.end, link.index + 3));
  const hints = parts
    .map(({ attributes }) => attributes['aria-label'] || attributes.title || attributes.alt || '')
    .filter(Boolean);
  const bare = text.replace(EDGE_SYMBOLS, '');
  const label =
    readWords([bare, ...hints]) ?? readSigns(link, parts, text, bare) ?? readNumber(text ? '' : (hints[0] ?? ''));
  return isLabelled(label) && NO_PAGE_LABEL.test(`${text} ${hints}`) ? {} : label;
}

function readWords(labels: string[]): Label | undefined {
  for (const label of labels) {
    if (label.length > MAX_DIRECTION_LENGTH || !DIRECTION_LABEL.test(label)) continue;
    const byAge = directionOf(label, OLDER_LABEL, NEWER_LABEL);
    const direction = byAge || directionOf(label, NEXT_LABEL, PREVIOUS_LABEL);
    if (direction) return { direction, weight: PAGE_TURN_LABEL.test(label) ? 2 : 1, isByAge: byAge !== 0 };
  }
  return undefined;
}

/** Reads a direction from the link's names or its arrow. `bare` is its text without the symbols at either end. */
function readSigns(link: ElementNode, parts: ElementNode[], text: string, bare: string): Label | undefined {
  const isWrapped = link.parent && link.parent.textLength <= link.textLength + 4;
  let names = '';
  for (const { attributes } of isWrapped ? [...parts, link.parent] : parts) {
    const { class: classes = '', id = '', rel = '', src = '' } = attributes;
    names += `${classes},${id},${rel},${src.slice(-24)},`;
  }
  const direction =
    directionOf(names.toLowerCase(), NEXT_NAME, PREVIOUS_NAME) ||
    (bare ? 0 : directionOf(text.replace(/[ [\]]/g, ''), NEXT_ARROW, PREVIOUS_ARROW));
  // Beside words that are not known, a class may just as well mean the next story.
  return direction ? { direction, weight: bare.includes(' ') ? 0 : 1 } : undefined;
}

function directionOf(text: string, forward: RegExp, back: RegExp): number {
  return Number(forward.test(text)) - Number(back.test(text));
}
