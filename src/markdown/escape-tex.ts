import { withoutComments } from '../document/tex.ts';

/** A name that runs up to the closing dollar, as in `a<b`, is no tag. */
const TAG_START = /<(?=[/!?]|[A-Za-z][\w+.-]*(?:[/>:@]|\s(?!$)))/g;
const BLOCK_START = /\n(?=[-+*]\s|[-=*_ ]+(?:\n|$)|[#>|~<]|\d+[.)]\s)/g;

/**
 * Rewrites TeX so that it cannot close its own dollars, and so that a parser without math finds no tag, link or code in
 * it. An added space changes nothing in a formula.
 */
function neutralize(tex: string): string {
  let dollars = 0;
  return withoutComments(`${tex} `)
    .replace(/\\[\s\S]|\$/g, (match) => (match === '$' ? (dollars++ % 2 ? '\\)' : '\\(') : match))
    .replace(/\\?`/g, '‘')
    .replaceAll('](', '] (')
    .replace(TAG_START, '< ');
}

/** A backslash left at the end would escape the closing dollar. */
function trimEnd(tex: string): string {
  let text = tex.trim();
  for (;;) {
    let end = text.length;
    while (text[end - 1] === '\\') end--;
    if ((text.length - end) % 2 === 0) return text;
    text = text.slice(0, end).trimEnd();
  }
}

export function escapeInlineTex(tex: string, inTable: boolean): string {
  const line = trimEnd(neutralize(tex).replace(/\s+/g, ' '));
  // A table escapes its pipes, and `\|` means a double bar to TeX. An array's column rules must stay pipes.
  if (!inTable || line.includes('{array}')) return line;
  return line.replace(/\\?\| ?/g, (bar) => (bar.startsWith('\\') ? '\\Vert ' : '\\vert ')).trim();
}

/** Keeps the author's line breaks, except where the next line would start a Markdown block. */
export function escapeDisplayTex(tex: string): string {
  const lines = neutralize(tex).trim();
  return trimEnd(lines.replace(BLOCK_START, ' ').replace(/^(?=[-+*#>] |~~~|<)/, '{}'));
}
