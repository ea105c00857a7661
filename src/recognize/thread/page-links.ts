// Tells a link to another page of a thread from a counter, and from a link to the next thread.
import { PAGE_IN_ADDRESS, PAGE_LINK } from '../../lexicon/threads.ts';
import { webUrl } from '../../shared/address/resolve.ts';
import { textOf } from '../../snapshot/text.ts';
import { upFrom } from '../../snapshot/tree.ts';
import type { Block, ElementNode, Snapshot, TextNode } from '../../snapshot/types.ts';

/** A number with this many digits identifies a thread by itself. */
const LONG_NUMBER = /^\d{3,}$/;
/** A blog's other posts have the same year in their addresses. */
const DATE_IN_PATH = /\/(?:19|20)\d\d\/\d\d\//;

export function turnsPage({ texts }: Block, { url }: Snapshot): boolean {
  return texts.some((node) => {
    const label = labelOf(node.text);
    const link = PAGE_LINK.test(label) ? linkAround(node) : undefined;
    // A tab such as "Commits 2" has a number too, but more than that.
    const isWhole = link && (!/^\d/.test(label) || PAGE_LINK.test(labelOf(textOf(link))));
    return isWhole ? isOtherPage(link, label, url) : false;
  });
}

/** Whether the block starts with a link to something other than this thread. */
export function leadsElsewhere({ texts }: Block, { url }: Snapshot): boolean {
  const first = texts.find(({ text }) => text.trim());
  const link = first && linkAround(first);
  const there = link && targetOf(link, url);
  return there !== undefined && !isSameThread(there, addressOf(url));
}

function labelOf(text: string): string {
  return text.replace(/[«»‹›<>←→[\].…]/g, '').trim();
}

function linkAround({ parent }: TextNode): ElementNode | undefined {
  return upFrom(parent, 2).find(({ tag }) => tag === 'a');
}

function addressOf(url: string): string {
  return url.replace(/^\w+:\/\/[^/]*|#.*/g, '');
}

/** Returns the path and query that a link leads to. If the page's own address is unknown, they stay as written. */
function targetOf({ attributes: { href = '' }, baseUrl }: ElementNode, url: string): string | undefined {
  if (/^(?:#|$|javascript:)/.test(href)) return undefined;
  return addressOf(webUrl(href, webUrl(baseUrl) ?? webUrl(url))?.href ?? href);
}

function partsOf(address: string): string[] {
  return address.toLowerCase().match(/\d+|[a-z]+/g) ?? [];
}

/** A thread's other pages have its number in their addresses. Where that is short, they need the rest of its path too. */
function isSameThread(there: string, here: string): boolean {
  const [thread, path] = [here.replace(PAGE_IN_ADDRESS, ' '), here.replace(/\?.*/, '')];
  // Some sites leave the rest of the query out of their page links.
  if (there.startsWith(`${path}?`) && PAGE_IN_ADDRESS.test(there)) return true;
  const numbers = partsOf(thread.replace(DATE_IN_PATH, ' ')).filter((part) => LONG_NUMBER.test(part));
  const [number] = numbers.sort((one, other) => other.length - one.length);
  const needed = number ? [number] : partsOf(thread.replace(/\?.*/, ''));
  const parts = partsOf(there);
  return needed.every((part) => parts.includes(part));
}

function isOtherPage(link: ElementNode, label: string, url: string): boolean {
  const [there, here] = [targetOf(link, url), addressOf(url)];
  if (there === undefined || there === here) return false;
  if (!url) return PAGE_IN_ADDRESS.test(there);
  // Some sites end an address in the bare number of its page.
  const isRenumbered = /^\d/.test(label) && here.replace(/\d+\/?$/, label) === there.replace(/\/$/, '');
  const [numbers, ownNumbers] = [there, here].map((address) => address.match(/\d+/g)?.join());
  return isRenumbered || (isSameThread(there, here) && (numbers !== ownNumbers || PAGE_IN_ADDRESS.test(there)));
}
