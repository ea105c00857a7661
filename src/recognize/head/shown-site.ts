// Finds the site's name in what the page shows, since many sites declare none.
import { SITE_LOGO_NAME } from '../../lexicon/roles.ts';
import { INDEX_FILE, SITE_KIND } from '../../lexicon/titles.ts';
import { webUrl } from '../../shared/address/resolve.ts';
import { textOf } from '../../snapshot/text.ts';
import { isInside, upFrom } from '../../snapshot/tree.ts';
import { type Block, type ElementNode, isElement, type Snapshot } from '../../snapshot/types.ts';
import { declaredBy } from './declared.ts';
import { hostNames, piecesOf } from './site-name.ts';
import { comparisonKey, tidy } from './text.ts';

const BOILERPLATE_TAG = /^(?:nav|footer|aside|dialog)$/;
const MAIN_TAG = /^main$/;
const MAX_SITE_LENGTH = 80;
/** The link to the home page is among this many links from the top. */
const MAX_LINKS = 12;

/** Returns the names that the host, a link to the home page and a first `h1` suggest for the site. */
export function shownSiteNames(snapshot: Snapshot): string[] {
  const guesses = [...hostNames(declaredBy(snapshot).url), siteInHomeLink(snapshot)];
  return [siteInFirstH1(snapshot), ...guesses.filter((name) => !namesPage(name, snapshot))].filter(Boolean);
}

/** A page may be called what its host is. The name then starts the tab's title, and is an `h1` of the content. */
function namesPage(name: string, snapshot: Snapshot): boolean {
  const key = comparisonKey(name);
  const [first, second] = piecesOf(declaredBy(snapshot).tabTitle).map(({ text }) => comparisonKey(text));
  if (!second || first !== key) return false;
  const headings = snapshot.blocks.filter(({ element }) => /^h[1-3]$/.test(element.tag) && isInContent(element));
  const isOwn = ({ element, text }: Block): boolean =>
    element.tag === 'h1' && comparisonKey(tidy(text)) === key && !isSiteHeading(element, snapshot);
  return headings.some(isOwn) && !headings.some(({ text }) => comparisonKey(text) === second);
}

export function isInContent(element: ElementNode): boolean {
  return upFrom(element).some(({ tag, attributes }) => /^(?:main|article)$/.test(tag) || attributes.role === 'main');
}

/** Where the first `h1` is one end of the tab's title and a later heading is the rest, the first is the site's name. */
function siteInFirstH1(snapshot: Snapshot): string {
  const { blocks } = snapshot;
  const { tabTitle } = declaredBy(snapshot);
  const first = blocks.find(({ element, text }) => element.tag === 'h1' && text);
  const site = comparisonKey(first?.text ?? '');
  const whole = comparisonKey(tabTitle);
  if (!first || !site || site === whole || !(whole.endsWith(site) || whole.startsWith(site))) return '';
  const rest = whole.endsWith(site) ? whole.slice(0, -site.length) : whole.slice(site.length);
  const isBanner = isInside(first.element, /^header$/) && !isInContent(first.element);
  const isApart = (heading: ElementNode): boolean =>
    isLinked(first.element) ||
    (whole.endsWith(site) && (isBanner || SITE_KIND.test(first.text))) ||
    (isInside(heading, MAIN_TAG) && !isInside(first.element, MAIN_TAG));
  const headsPage = blocks.slice(first.index + 1).some(({ element, text }) => {
    const mayHead = element.tag === 'h1' || (element.tag === 'h2' && isApart(element));
    return mayHead && comparisonKey(tidy(text)) === rest && !isSiteHeading(element, snapshot) && !isLinked(element);
  });
  return headsPage ? first.text : '';
}

/** A title that starts with the text of the link to the home page, or is nothing else, starts with the site's name. */
function siteInHomeLink(snapshot: Snapshot): string {
  const starts = declaredBy(snapshot).titles.map((title) => comparisonKey(piecesOf(title)[0]?.text ?? ''));
  let links = 0;
  for (const element of snapshot.elements) {
    if (element.tag !== 'a' || element.textLength === 0 || element.textLength > MAX_SITE_LENGTH) continue;
    const text = tidy(textOf(element));
    if (starts.includes(comparisonKey(text)) && leadsHome(element, snapshot)) return text;
    if (++links >= MAX_LINKS) break;
  }
  return '';
}

/** Whether a link leads to the site's root, or to a folder well above the page, where a site may also have its home. */
function leadsHome({ attributes: { href = '', rel }, baseUrl }: ElementNode, { url }: Snapshot): boolean {
  const page = webUrl(url);
  const target = /^[^#]/.test(href) ? webUrl(href, webUrl(baseUrl)) : undefined;
  if (!page || !target || target.search) return false;
  const [here = '', there = ''] = [page, target].map(({ pathname }) =>
    pathname.replace(INDEX_FILE, '/').replace(/\/?$/, '/'),
  );
  if (here === there) return there === '/' && (page.search !== '' || /^#!?\/./.test(page.hash));
  // The later pages of an article lie under its address too, and only add a number to it.
  const isAbove = here.startsWith(there) && !/^(?:[\w-]*page\W?)?\d+\/$/.test(here.slice(there.length));
  return there === '/' || rel === 'home' || isAbove;
}

/** Whether all of a heading leads to another page. */
export function isLinked({ children, textLength }: ElementNode): boolean {
  const links = children.filter(isElement).filter(({ tag }) => tag === 'a');
  return links.some((link) => /^[^#]/.test(link.attributes.href ?? '') && 2 * link.textLength > textLength);
}

/** A logo is often an `h1`: it links to the home page, or sits among the navigation. */
export function isSiteHeading(heading: ElementNode, snapshot: Snapshot): boolean {
  const { parent, attributes, children, textLength } = heading;
  const link = [parent, ...children.slice(0, 3)].find((near) => near?.tag === 'a') as ElementNode | undefined;
  if (/^(?:https?:\/\/[^/]+\/?|\/)$/.test(link?.attributes.href ?? '')) return true;
  if (link && 2 * link.textLength > textLength && leadsHome(link, snapshot)) return true;
  if (SITE_LOGO_NAME.test(`${attributes.class} ${attributes.id} ${parent?.attributes.class}`)) return true;
  return isInside(heading, BOILERPLATE_TAG);
}
