import { REDIRECT_PAGE, REDIRECT_PARAMETER } from '../../lexicon/redirects.ts';
import { publicAddress, withoutLogin } from './clean.ts';

const LINK_SCHEMES = /^(?:https?|ftps?|sftp|file|mailto|tel|sms|magnet|ed2k|thunder|ircs?|xmpp|news|doi|geo):/;
const IMAGE_SCHEMES = /^(?:https?|file):/;
const BITMAP_DATA = /^data:image\/(?:png|jpe?g|gif|webp|avif|bmp);base64,/i;

/** Returns '' for a malformed address. If the page's own address is unknown, a relative address stays as it is. */
function resolve(address: string | undefined, base: string, schemes: RegExp): string {
  if (!address?.trim()) return '';
  try {
    const { href } = new URL(address, base || undefined);
    return schemes.test(href) ? withoutLogin(href) : '';
  } catch {
    return !LINK_SCHEMES.test(base) && !address.includes(':') ? address.trim() : '';
  }
}

/**
 * Returns the absolute address, or '' if following it could run code. A site adds the reader's session and tracking to
 * its own links, so those are cleaned. A link to another site stays as its author wrote it.
 */
export function linkUrl(address: string | undefined, base: string): string {
  const url = withoutRedirect(resolve(address, base, LINK_SCHEMES));
  return url.includes('=') && domainOf(url) === domainOf(base) ? publicAddress(url) : url;
}

/** Many sites send outside links through a page of their own, which warns or counts and then goes on. */
function withoutRedirect(url: string): string {
  const [, page = '', query = ''] = /^https?:\/\/([^?#]*)\?([^#]*)/.exec(url) ?? [];
  if (!/https?(?::|%3A)/i.test(query) || !REDIRECT_PAGE.test(page)) return url;
  const parameters = [...new URLSearchParams(query)];
  const named = parameters.find(([name, value]) => REDIRECT_PARAMETER.test(name) && webUrl(value))?.[1];
  // An address that is not escaped and has a query of its own takes up all the rest.
  const written = /^(?:\w+=)?(https?:\/\/[^&]*(?:\?.*|$))/.exec(url.slice(url.indexOf('?') + 1))?.[1];
  const address = named ?? (/^https?[:%]/i.test(query) ? parameters[0]?.[0] : undefined);
  const target = address ? webUrl(written ?? address) : undefined;
  return target && domainOf(target.href) !== domainOf(url) ? withoutLogin(target.href) : url;
}

export function imageUrl(address: string | undefined, base: string): string {
  return address && BITMAP_DATA.test(address) ? address.replace(/\s+/g, '') : resolve(address, base, IMAGE_SCHEMES);
}

export function linksWithinPage(href: string, baseUrl: string, pageUrl: string): boolean {
  if (href.startsWith('#')) return true;
  return linkUrl(href, baseUrl).split('#')[0] === pageUrl.split('#')[0] && pageUrl !== '';
}

/** Returns the host without `www.`, or '' for an address with no host. */
export function domainOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, '') : '';
}

/** Returns undefined unless the address is a valid HTTP or HTTPS URL. */
export function webUrl(address: string, base?: URL): URL | undefined {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}
