// These patterns are tested on an address, and tell a link that does something from one that only shows a page.

const LOG_OUT = /(?:log|sign)[-_]?(?:out|off)|d[eé]connexion|abmelden|cerrar[-_]sesion|tuichu/.source;
const CHANGE =
  /delete|del|remove|destroy|purge|trash|edit|cancel|reset|revoke|(?:un)?(?:subscribe|follow|like|watch|star|block)|(?:up|down)?vote|approve|reject|buy|checkout|add[-_]?to[-_]?\w+|mark[-_]?(?:all[-_]?)?(?:as[-_]?)?read/
    .source;

/** A folder or a file that is called log-out. */
const LOG_OUT_PATH = new RegExp(String.raw`/(?:\w+[-_])?(?:${LOG_OUT})(?:\.\w+)?(?:[/;?#]|$)`, 'i');
/** A path that ends in a change, or in one and an id. A plain HTML file changes nothing, whatever it is called. */
const CHANGE_PATH = new RegExp(String.raw`/(?:${CHANGE})(?:\.(?!x?html?)\w+)?(?:/\d+)?/?(?:[?#]|$)`, 'i');
/** A query that names an action, or has the token which sites add to one. */
const ACTION_QUERY = new RegExp(
  `[?&](?:(?:action|act|do|mode?|op|cmd|task|_method)=)?(?:${LOG_OUT}|${CHANGE})(?:[=&]|$)|[?&](?:_?wpnonce|nonce|sesskey|form_?hash|[\\w-]*[cx]srf[\\w-]*)=`,
  'i',
);

/** `address` may be relative. */
export function isActionAddress(address: string): boolean {
  return LOG_OUT_PATH.test(address) || CHANGE_PATH.test(address) || ACTION_QUERY.test(address);
}
