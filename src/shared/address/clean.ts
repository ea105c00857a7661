// These functions remove the parts of an address that identify the reader, which must not reach a note.

/** A parameter of one of these names is a credential or a session id, whatever its value. */
const SECRET_NAME =
  /^(?:(?:access|id|refresh|o?auth|session|api|private|login|user|csrf|xsrf|bearer|sso|poc)[_-]?token|(?:api|access|secret|session|auth|export)[_-]?key|(?:client_)?secret|pass(?:word|wd|_ticket)|pwd|jwt|authorization|oauth_verifier|token_type|expires_in|x-(?:amz|goog)-[\w-]+|(?:j|php|asp)?sess(?:ion)?id\w*|cf(?:id|token)|oscsid|zenid)$/i;

/** Other sites name a page by these (`?sid=12`, `?token=ETH`), so the value must look like a secret as well. */
const SECRET_PAIRS = [
  /^(?:token|auth)=(?!0x)[^&]{6}/i,
  /^(?:sid|session(?:[_-](?:id|state))?|ticket|code|sig|signature)=(?=[^&]*\d)[^&]{20}/i,
  /^s=[\da-f]{32}$/i,
  /^key=[^&]{64}/i,
  // A JSON Web Token.
  /=eyJ[\w-]+\.[\w-]+\./,
];

const TRACKING_NAME =
  /^(?:(?:utm|mtm|hsa|oly|__twitter|gad|vero|sharer)_\w+|pk_(?:campaign|kwd|keyword|source|medium|content|cid|vid)|share_(?:source|medium|plat|from|tag|session_id)|\w*clid|[gw]braid|srsltid|_g[al]|mc_[ce]id|__?hs\w+|mkt_tok|igsh(?:id)?|ref_(?:src|url)|spm(?:_id_from)?|vd_source|chksm|isappinstalled|mpshare|srcid|(?:a|sub)scene|clicktime|enterid|s_cid|smid|xtor|wt\.mc_id)$/i;

/** These separate the parameters of an address that is itself a parameter's value. */
const ESCAPED_SEPARATOR = /\?|%3F|%26|%23/i;
const PATH_SESSION = /;(?:j|php)?sess(?:ion)?id=[^/;]*/gi;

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
  return path.replace(PATH_SESSION, '') + (kept && `?${kept}`);
}

function publicParameters(query: string): string {
  return query
    .split('&')
    .filter((parameter) => !TRACKING_NAME.test(nameOf(parameter)) && !hasSecret(parameter))
    .join('&');
}

function hasSecret(parameter: string): boolean {
  return parameter
    .replace(/%3D/gi, '=')
    .split(ESCAPED_SEPARATOR)
    .some((pair) => SECRET_NAME.test(nameOf(pair)) || SECRET_PAIRS.some((pattern) => pattern.test(pair)));
}

function nameOf(parameter: string): string {
  return parameter.slice(0, Math.max(0, parameter.indexOf('=')));
}
