// These functions write marks apart from the body, as quotations under their headings, with links and comments.
import type { Highlight } from '../data/queries.ts';
import type { DocumentNode } from '../document/nodes.ts';
import { styled } from '../document/runs.ts';
import type { Converter } from '../markdown/converter.ts';
import { escapeUrl } from '../markdown/escape.ts';
import { DEFAULT_STYLE } from '../markdown/types.ts';
import { paragraphsOf } from './in-place.ts';
import type { Mark } from './types.ts';

/** An arrow labels the link to the marked text, since it needs no translation. */
export const LINK_LABEL = '↗';
const DEEPEST_HEADING = 6;

/** Returns one piece of Markdown for each heading, quotation and comment. Level 1 is left for the note's title. */
export function writeQuotations(converter: Converter, marks: readonly Mark[], address: string): string[] {
  let open: string[] = [];
  return marks.flatMap((mark) => {
    const { headings, comment } = mark;
    const firstNew = headings.findIndex((heading, depth) => heading !== open[depth]);
    // A mark that is back in an outer section must not seem to be in the inner one still.
    const from = firstNew >= 0 ? firstNew : headings.length - Number(headings.length < open.length);
    const written = headings.flatMap((text, depth) => (depth < from ? [] : writeHeading(converter, text, depth + 2)));
    const divider = headings.length === 0 && open.length > 0 ? ['---'] : [];
    open = headings;
    const quoted = `${markdownOf(mark)}\n\n[${LINK_LABEL}](${escapeUrl(linkTo(mark, address))})`.trim();
    const quotation = quoted.replace(/^/gm, '> ').replace(/^> $/gm, '>');
    return [...divider, ...written, quotation, writeText(converter, comment)].filter(Boolean);
  });
}

export function writeHeading(converter: Converter, text: string, level: number): string {
  const runs = [styled({ kind: 'text', text })];
  return write(converter, [{ kind: 'heading', level: Math.min(level, DEEPEST_HEADING), runs, blocks: [] }]);
}

export function writeText(converter: Converter, text: string): string {
  return write(converter, paragraphsOf(text));
}

export function highlightOf(mark: Mark, address: string): Highlight {
  const { comment, color, headings, created } = mark;
  return {
    text: markdownOf(mark),
    comment,
    color,
    heading: headings.at(-1) ?? '',
    link: linkTo(mark, address),
    timestamp: new Date(created).toISOString(),
  };
}

/** An app's address may have a fragment already. */
export function linkTo({ fragment }: Mark, address: string): string {
  return fragment ? `${address}${address.includes('#') ? '' : '#'}:~:text=${fragment}` : address;
}

function markdownOf({ markdown, text }: Mark): string {
  return markdown ?? text;
}

function write({ renderBody }: Converter, nodes: DocumentNode[]): string {
  return renderBody(nodes, DEFAULT_STYLE).markdown;
}
