/** The host and path of a page that only sends the reader on. A page that shares, saves or signs in is none. */
export const REDIRECT_PAGE =
  /^(?:links?|l|out|go|away|jump|redirect|href)\.[^/]+\/(?:\w(?:\.php)?)?$|\/(?:(?:go|out|ext(?:ernal)?|safe)?[-_]?links?|go(?:to|-\w+)?|url|out(?:going|bound)?|away|jump|redir(?:ect)?|leav(?:e|ing)|external|exit|transfer)(?:\.\w+|\/)?$/i;
/** The parameter that holds the address to go on to. */
export const REDIRECT_PARAMETER = /^(?:target|url|u|q|to|link|href|goto|dest(?:ination)?)$/i;
