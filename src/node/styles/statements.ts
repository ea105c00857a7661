// css-tree's parser rejects a nested rule unless it starts with `&`, and its tokenizer is slow for reading every word.
// Only the punctuation is sought here, along with the tokens inside which punctuation means nothing.

const PUNCTUATION = /[;{}()[\]]/;
const COMMENT = /\/\*.*?(?:\*\/|$)|<!--|(?<![\w-])-->/;
const ESCAPE = /\\./;
// A string that is not closed ends with its line. The escapes are limited, since millions would overflow the stack.
const STRING =
  /"[^"\\\n\r\f]*(?:\\(?:\r\n|.)[^"\\\n\r\f]*){0,99999}"?|'[^'\\\n\r\f]*(?:\\(?:\r\n|.)[^'\\\n\r\f]*){0,99999}'?/;
const UNQUOTED_URL = /(?<![\w-])url\((?!\s*["'])[^)\\]*(?:\\.[^)\\]*){0,99999}\)?/;
const TOKEN = new RegExp(
  [PUNCTUATION, COMMENT, ESCAPE, STRING, UNQUOTED_URL].map(({ source }) => source).join('|'),
  'gis',
);
const COMMENT_STARTS = '/<-';

type Terminator = ';' | '{' | '}';

/** Splits CSS into declarations and the preludes of rules, and leaves out the comments. */
export function readStatements(css: string, take: (text: string, terminator: Terminator) => void): void {
  let text = '';
  let from = 0;
  let depth = 0;
  for (const { 0: token, index } of css.matchAll(TOKEN)) {
    if (token === '(' || token === '[') depth++;
    else if (token === ')' || token === ']') depth = Math.max(0, depth - 1);
    const ends = depth === 0 && (token === ';' || token === '{' || token === '}');
    if (!ends && !COMMENT_STARTS.includes(token.charAt(0))) continue;
    text += css.slice(from, index);
    from = index + token.length;
    if (!ends) continue;
    take(text, token);
    text = '';
  }
  take(text + css.slice(from), '}');
}
