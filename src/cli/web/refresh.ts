import { parseDocument } from '../../node/parse.ts';
import { toText } from '../../node/saved/decode.ts';
import { webUrl } from '../../shared/address/resolve.ts';
import type { Page } from '../page.ts';

const REFRESH = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?(["']?)(.+?)\2?\s*$/is;
/** A page that waits longer is there to be read first. */
const LONGEST_WAIT_SECONDS = 10;

/** Where a `Refresh` header or a `meta` element sends the reader on to, if anywhere. */
export function refreshTarget({ bytes, encoding }: Page, url: URL, header: string | undefined): URL | undefined {
  const [, seconds, , address] = REFRESH.exec(header ?? declaredRefresh(toText(bytes, encoding))) ?? [];
  if (!address || Number(seconds) > LONGEST_WAIT_SECONDS) return undefined;
  return webUrl(address, url);
}

function declaredRefresh(html: string): string {
  if (!/http-equiv\s*=\s*["']?refresh/i.test(html)) return '';
  return parseDocument(html).querySelector('meta[http-equiv=refresh i]')?.getAttribute('content') ?? '';
}
