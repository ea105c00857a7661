import type { Permissions } from 'webextension-polyfill';
import { CodedError } from '../../i18n/errors.ts';
import { hostPattern } from '../../storage/marks.ts';

/** These patterns match a host as `URL` writes it, so every other spelling of an IP address is covered. */
const LOCAL_HOSTS = [
  /^(?:127|10|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+)+$/,
  /^\[(?:::1\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/,
  /^[^.[]+$|\.(?:local|localhost|lan|internal|home\.arpa)\.?$/,
];

/** Reads the address of a folder on a server. It may still have a user name and a password. */
export function parseAddress(typed: string): URL {
  const text = typed.trim();
  const whole = text.includes('://') ? text : `https://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || /[*%]/.test(url.hostname)) throw new CodedError('webdavBadAddress');
  // The password and the notes would travel unencrypted.
  if (url.protocol === 'http:' && !LOCAL_HOSTS.some((pattern) => pattern.test(url.hostname)))
    throw new CodedError('webdavPlainHttp', url.hostname);
  return Object.assign(url, { search: '', hash: '', pathname: url.pathname.replace(/\/?$/, '/') });
}

export function permissionFor({ hostname }: URL): Permissions.Permissions {
  return { origins: [hostPattern(hostname)] };
}
