// These patterns are tested on the parameters of an address. Stored page identities depend on them.

/** A parameter of one of these names is a credential or a session id, whatever its value. */
export const SECRET_PARAMETER =
  /^(?:(?:access|id|refresh|o?auth|session|api|private|login|user|csrf|xsrf|bearer|sso|poc)[_-]?token|(?:api|access|secret|session|auth|export)[_-]?key|(?:client_)?secret|pass(?:word|wd|_ticket)|pwd|jwt|authorization|oauth_verifier|token_type|expires_in|x-(?:amz|goog)-[\w-]+|(?:j|php|asp)?sess(?:ion)?id\w*|cf(?:id|token)|oscsid|zenid)$/i;
/** Other sites name a page by these (`?sid=12`, `?token=ETH`), so the value must look like a secret as well. */
export const SECRET_PAIRS = [
  /^(?:token|auth)=(?!0x)[^&]{6}/i,
  /^(?:sid|session(?:[_-](?:id|state))?|ticket|code|sig|signature)=(?=[^&]*\d)[^&]{20}/i,
  /^s=[\da-f]{32}$/i,
  /^key=[^&]{64}/i,
  // A JSON Web Token.
  /=eyJ[\w-]+\.[\w-]+\./,
];
export const SESSION_IN_PATH = /;(?:j|php)?sess(?:ion)?id=[^/;]*/gi;
export const TRACKING_PARAMETER =
  /^(?:(?:utm|mtm|hsa|oly|__twitter|gad|vero|sharer)_\w+|pk_(?:campaign|kwd|keyword|source|medium|content|cid|vid)|share_(?:source|medium|plat|from|tag|session_id)|\w*clid|[gw]braid|srsltid|_g[al]|mc_[ce]id|__?hs\w+|mkt_tok|igsh(?:id)?|ref_(?:src|url)|spm(?:_id_from)?|vd_source|chksm|isappinstalled|mpshare|srcid|(?:a|sub)scene|clicktime|enterid|s_cid|smid|xtor|wt\.mc_id)$/i;
/** These parameters usually say how the reader arrived. They can also name a page, so they stay in a note's source. */
export const REFERRAL_PAIR = /^(?:scene=\d*|(?:from|ref|source|via)=\D*|#(?:rd|wechat_redirect))$/;
