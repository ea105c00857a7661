import { lineText } from '../document/contents.ts';
import { endOfFormat, Format, isGap, type Run } from '../document/runs.ts';
import { escapeUrl } from './escape.ts';
import type { MarkdownStyle } from './types.ts';

export interface Formatted {
  kind: 'formatted';
  format: number;
  /** The equivalent HTML tags, the outer one first. */
  tags: string[];
  /** The delimiter goes on both sides, in place of the tags. It is empty if no delimiter would render. */
  delimiter: string;
  children: InlineNode[];
}

/** Inline content, nested as Markdown needs it. Only addresses are escaped. */
export type InlineNode =
  | { kind: 'text'; text: string }
  | Formatted
  | { kind: 'link'; url: string; children: InlineNode[] }
  | { kind: 'autolink'; url: string }
  | { kind: 'code'; text: string }
  | Extract<Run, { kind: 'break' | 'image' | 'formula' | 'footnote-reference' }>;

export const STRONG_EMPHASIS = Format.strong | Format.emphasis;
const NESTING_FORMATS = Format.code - 1;
const TAGS: Record<number, string[]> = {
  [Format.marked]: ['mark'],
  [Format.ruby]: ['ruby'],
  [Format.pronunciation]: ['rt'],
  [Format.sup]: ['sup'],
  [Format.sub]: ['sub'],
  [Format.highlight]: ['mark'],
  [Format.strike]: ['del'],
  [Format.strong]: ['strong'],
  [Format.emphasis]: ['em'],
  [STRONG_EMPHASIS]: ['strong', 'em'],
};

export function inlineNodesOf(runs: readonly Run[], style: MarkdownStyle): InlineNode[] {
  return nest(runs, style.links === 'none' ? Format.link : 0, style);
}

/** The format that reaches furthest goes outside. Gaps at the edge of a format stay outside it. */
function nest(runs: readonly Run[], applied: number, style: MarkdownStyle): InlineNode[] {
  const nodes: InlineNode[] = [];
  for (let start = 0; start < runs.length; ) {
    const run = runs[start] as Run;
    const pending = isGap(run) ? 0 : run.formats & NESTING_FORMATS & ~applied;
    let chosen = 0;
    let end = start;
    for (let format = 1; format <= pending; format *= 2) {
      const reach = pending & format ? endOfFormat(runs, start, format) : 0;
      if (reach > end) [chosen, end] = [format, reach];
      else if (reach === end && (chosen | format) === STRONG_EMPHASIS && style.emphasis === '*')
        chosen = STRONG_EMPHASIS;
    }
    if (chosen) {
      const inside = runs.slice(start, end);
      const children = nest(inside, applied | chosen, style);
      const tags = TAGS[chosen];
      nodes.push(
        tags ? { kind: 'formatted', format: chosen, tags, delimiter: '', children } : linkOf(inside, children),
      );
    } else {
      addLeaf(nodes, run);
    }
    start = chosen ? end : start + 1;
  }
  return nodes;
}

function linkOf(runs: readonly Run[], children: InlineNode[]): InlineNode {
  const { href, formats } = runs[0] as Run;
  const url = escapeUrl(href);
  const text = runs.length === 1 && formats === Format.link ? lineText(runs).trim() : '';
  const isBare = (text === url || `${text}/` === url) && url.includes('://');
  return isBare ? { kind: 'autolink', url: text } : { kind: 'link', url, children };
}

function addLeaf(nodes: InlineNode[], run: Run): void {
  const last = nodes.at(-1);
  if (run.kind === 'text' || run.kind === 'space') {
    const kind = run.kind === 'text' && run.formats & Format.code ? 'code' : 'text';
    if (last?.kind === kind) last.text += run.text;
    else nodes.push({ kind, text: run.text });
    return;
  }
  // `$a$$b$` would open a display formula.
  if (run.kind === 'formula' && last?.kind === 'formula') nodes.push({ kind: 'text', text: ' ' });
  nodes.push(run);
}
