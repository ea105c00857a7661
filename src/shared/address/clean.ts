// These functions remove the parts of an address that identify the reader, which must not reach a note.
import { SECRET_PAIRS, SECRET_PARAMETER, SESSION_IN_PATH, TRACKING_PARAMETER } from '../../lexicon/parameters.ts';

/** These separate the parameters of an address that is itself a parameter's value. */
const ESCAPED_SEPARATOR = /\?|%3F|%26|%23/i;

/** Removes `user:password@` from a URL. */
export function withoutLogin(url: string): string {
  return url.includes('@') && URL.canParse(url)
    ? Object.assign(new URL(url), { username: '', password: '' }).href
    : url;
}

/**
 * Removes a URL's login, credentials, session ids and tracking parameters. The rest stays as it is written, since
 * decoding would mangle a query that is not in UTF-8.
 */
export function publicAddress(url: string): string {
  const address = withoutLogin(url);
  if (!address.includes('=')) return address;
  const [, page = '', fragment] = /^([^#]*)(?:#(.*))?$/s.exec(address) ?? [];
  if (!fragment) return withPublicQuery(page) + (fragment === undefined ? '' : '#');
  // A fragment can be a list of parameters, as after a login, or a route with a query.
  const kept = /^[\w.-]+=/.test(fragment) ? publicParameters(fragment) : withPublicQuery(fragment);
  return withPublicQuery(page) + (kept && `#${kept}`);
}

/** Cleans a page's own URL as `publicAddress` does, and also removes its text fragment. */
export function publicPageUrl(url: string): string {
  return publicAddress(url.replace(/#?:~:text=.*/s, ''));
}

function withPublicQuery(address: string): string {
  const [, path = '', query] = /^([^?]*)(?:\?(.*))?$/s.exec(address) ?? [];
  const kept = publicParameters(query ?? '');
  return path.replace(SESSION_IN_PATH, '') + (kept && `?${kept}`);
}

function publicParameters(query: string): string {
  return query
    .split('&')
    .filter((parameter) => !TRACKING_PARAMETER.test(nameOf(parameter)) && !hasSecret(parameter))
    .join('&');
}

function hasSecret(parameter: string): boolean {
  return parameter
    .replace(/%3D/gi, '=')
    .split(ESCAPED_SEPARATOR)
    .some((pair) => SECRET_PARAMETER.test(nameOf(pair)) || SECRET_PAIRS.some((pattern) => pattern.test(pair)));
}

function nameOf(parameter: string): string {
  return parameter.slice(0, Math.max(0, parameter.indexOf('=')));
}
