import { type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { lookUpPublic } from './private.ts';

const dispatchers = new Map<boolean, Dispatcher>();

/**
 * The dispatcher follows the proxy variables. A whole batch shares it, so that connections are reused. With
 * `isPublicOnly`, it connects to no name that has a private address, except that of the proxy.
 */
export function sharedDispatcher(isPublicOnly: boolean): Dispatcher {
  const dispatcher =
    dispatchers.get(isPublicOnly) ??
    new EnvHttpProxyAgent({
      httpProxy: proxyIn('http_proxy', 'all_proxy'),
      httpsProxy: proxyIn('https_proxy', 'all_proxy'),
      // Proxies commonly refuse a tunnel to any port but that of HTTPS.
      proxyTunnel: false,
      ...(isPublicOnly && { connect: { lookup: lookUpPublic } }),
    });
  dispatchers.set(isPublicOnly, dispatcher);
  return dispatcher;
}

/** Returns a sentence to add to a connection error, since the proxy may have caused it. */
export function proxyHint(): string {
  const name = firstSet(['https_proxy', 'http_proxy', 'all_proxy']);
  return name ? ` A proxy is set in ${name}.` : '';
}

function firstSet(variables: string[]): string | undefined {
  return variables.flatMap((each) => [each, each.toUpperCase()]).find((each) => process.env[each]);
}

function proxyIn(...variables: string[]): string {
  const name = firstSet(variables);
  const written = name && process.env[name];
  if (!written) return '';
  const address = written.includes('://') ? written : `http://${written}`;
  if (URL.canParse(address) && /^(?:https?|socks5h?):/i.test(address)) return address.replace(/^socks5h/i, 'socks5');
  throw new Error(`${name} must be the address of an HTTP or SOCKS5 proxy, such as http://localhost:8080.`);
}
