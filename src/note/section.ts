import { escapeValue } from '../markdown/escape.ts';
import { splitNote, withPropertiesListed } from './properties.ts';

/** Brackets in an escape, code, an address or a formula are no label. A formula never spans an address or two cells. */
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
 * Turns a note into a section of a longer note. Its front matter becomes a heading and a list. The labels of its
 * footnotes and links get `prefix`, so that they do not clash with those of another section.
 */
export function asSection(note: string, prefix: string): string {
  const { properties, body } = splitNote(note);
  const title = properties.get('title')?.join(', ');
  properties.delete('title');
  const heading = title ? `# ${escapeValue(title)}\n` : '';
  // A template may have written the same heading.
  const rest = body.startsWith(heading) ? body.slice(heading.length).replace(/^\n+/, '') : body;
  return `${relabel(`${heading && `${heading}\n`}${withPropertiesListed(properties, rest)}`, prefix).trimEnd()}\n`;
}

function relabel(text: string, prefix: string): string {
  const labels = new Set(Array.from(text.matchAll(TOKEN), ({ groups }) => groups?.defined));
  return text.replace(TOKEN, (token: string, ...details: unknown[]) => {
    const { defined, footnote, link } = details.at(-1) as Record<string, string | undefined>;
    const label = defined ?? footnote ?? link;
    return label && labels.has(label) ? token.replace(/\[\^?/, `$&${prefix}-`) : token;
  });
}
