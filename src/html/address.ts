/** A file is read on other machines, where a relative or `file:` address leads nowhere. */
const PORTABLE_SCHEME = /^(?:https?|ftps?|sftp|mailto|tel|sms|magnet|ed2k|thunder|ircs?|xmpp|news|doi|geo):$/;
/** Browsers accept these in an address, but RFC 3986 does not, and e-readers follow it. */
const NEEDS_ESCAPE = /%(?![\da-f]{2})|[^\w\-.~:/?@!$&'()*+,;=%]/gi;
const HOST = /^(?:[\w.-]*|\[[\da-f:]+\])$/i;

/** Returns the address as a valid URI, or undefined if a link to it could not work in a file. */
export function portableAddress(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { protocol, host, hostname, pathname, search, hash } = new URL(address);
  if (!PORTABLE_SCHEME.test(protocol) || !HOST.test(hostname) || !(host || pathname || search)) return undefined;
  const fragment = hash && `#${escaped(hash.slice(1))}`;
  return `${protocol}${host && `//${host}`}${escaped(pathname + search)}${fragment}`;
}

function escaped(part: string): string {
  return part.replace(NEEDS_ESCAPE, encodeURIComponent);
}
