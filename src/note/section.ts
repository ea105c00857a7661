import { escapeValue } from '../markdown/escape.ts';
import { splitNote, withPropertiesListed } from './properties.ts';

/** In these a label is none: an escape, code, an address, a formula. No formula reaches into an address or another cell. */
const VERBATIM = [
  /\\./,
  /(?<ticks>`+)(?!`)[\s\S]*?(?<!`)\k<ticks>(?!`)/,
  /^(?<tildes>~{3,})[\s\S]*?^\k<tildes>/,
  /\$\$[^$]+\$\$/,
  /\]\([^\s)]*|<\w+:[^\s<>]*>/,
  /\$(?:(?!\]\(|:\/\/| \| )[^$\n])+\$/,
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
