import { escapeValue } from '../markdown/escape.ts';
import { splitNote, withPropertiesListed } from './properties.ts';

/** What a label can stand in and be none: an escape, code, and a formula, which an address's `$` does not open. */
const VERBATIM = [
  /\\./,
  /(?<![`~])(?<fence>`+|~{3,})(?![`~])[\s\S]*?(?<![`~])\k<fence>(?![`~])/,
  /\$\$[^$]+\$\$/,
  /\]\([^\s)]*|<\w+:[^\s<>]*>/,
  /\$(?:(?!\]\(|:\/\/)[^$\n])+\$/,
];
const LABELS = [/^\[(?<defined>\^[^\s[\]]+|\d+)\]:/, /\[(?<footnote>\^[^\s[\]]+)\]/, /\]\[(?<link>\d+)\]/];
const TOKEN = new RegExp([...VERBATIM, ...LABELS].map(({ source }) => source).join('|'), 'gm');

/**
 * A note as a part of a longer one. Its front matter becomes a heading and a list, and the labels of its footnotes and
 * links start with `mark`, so that they are not those of another part.
 */
export function asSection(note: string, mark: string): string {
  const { properties, body } = splitNote(note);
  const title = properties.get('title')?.join(', ');
  properties.delete('title');
  const heading = title ? `# ${escapeValue(title)}\n` : '';
  // A template may have written the same heading.
  const rest = body.startsWith(heading) ? body.slice(heading.length).replace(/^\n+/, '') : body;
  return `${relabel(`${heading && `${heading}\n`}${withPropertiesListed(properties, rest)}`, mark).trimEnd()}\n`;
}

function relabel(text: string, mark: string): string {
  const labels = new Set(Array.from(text.matchAll(TOKEN), ({ groups }) => groups?.defined));
  return text.replace(TOKEN, (token: string, ...details: unknown[]) => {
    const { defined, footnote, link } = details.at(-1) as Record<string, string | undefined>;
    const label = defined ?? footnote ?? link;
    return label && labels.has(label) ? token.replace(/\[\^?/, `$&${mark}-`) : token;
  });
}
