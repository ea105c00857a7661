// Keeps a page from leading requests to this machine or its network, whose answers would end up in a book.
import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';

/** 198.18.0.0/15 is not listed, since some proxies give every public name an address there. */
const PRIVATE_RANGES =
  '0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 ::/127 fc00::/7 fe80::/9';
/** A proxy looks names up itself, so those that can only be local are known by their form. */
const LOCAL_NAME = /^[^.]+\.?$|\.(?:local|localhost|localdomain|lan|internal|home\.arpa)\.?$/;

const privateAddresses = new BlockList();
for (const range of PRIVATE_RANGES.split(' ')) {
  const [network = '', bits] = range.split('/');
  privateAddresses.addSubnet(network, Number(bits), familyOf(network));
}

export class PrivateAddressError extends Error {
  constructor() {
    super('It is on this machine or a private network, and the page did not come from there.');
  }
}

/** `host` is an IP address, or a host name as `URL` writes it. */
export function isPrivateHost(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  return isIP(address) ? privateAddresses.check(address, familyOf(address)) : LOCAL_NAME.test(host);
}

/** The connection uses the very addresses that are checked here, so a name cannot change its answer in between. */
export const lookUpPublic: LookupFunction = (hostname, options, done) =>
  lookup(hostname, options, (error, found, family) => {
    const isPrivate =
      !error && [found].flat().some((each) => isPrivateHost(typeof each === 'string' ? each : each.address));
    done(isPrivate ? new PrivateAddressError() : error, found, family);
  });

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return address.includes(':') ? 'ipv6' : 'ipv4';
}
