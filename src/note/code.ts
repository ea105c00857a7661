// Tells code from other text in a finished note. It is exact for Pith's Markdown, which escapes every stray backtick.

/** A fence may stand in a quotation, a list or a footnote. One that is never closed runs to the end. */
const FENCED =
  /^(?<opening>(?:[ \t>]|[-*+] |\d+[.)] |\[[ x]\] |\[\^[^\]\s]+\]: )*(?<fence>`{3,}(?!.*`)|~{3,}).*\n)(?<block>[\s\S]*?)(?:^[ \t>]*\k<fence>[`~]*[ \t]*$|(?![\s\S]))/;
const SPAN = /(?<ticks>`+)(?!`)(?<span>.*?[^`\n])\k<ticks>(?!`)/;
/** Escapes and unpaired backticks are matched only so that they open nothing. */
const TOKEN = new RegExp([FENCED, SPAN, /\\.|`+/].map(({ source }) => source).join('|'), 'gm');

export interface Segment {
  text: string;
  /** The fences and the backticks are not part of the code. */
  kind: 'text' | 'span' | 'block';
}

/** Cuts Markdown into segments that, joined, give it back. */
export function segmentsOf(markdown: string): Segment[] {
  const segments: Segment[] = [];
  let done = 0;
  for (const { index, groups = {} } of markdown.matchAll(TOKEN)) {
    const { opening, block, ticks, span } = groups;
    const text = block ?? span;
    if (text === undefined) continue;
    const start = index + ((opening ?? ticks) as string).length;
    segments.push({ text: markdown.slice(done, start), kind: 'text' }, { text, kind: span ? 'span' : 'block' });
    done = start + text.length;
  }
  return [...segments, { text: markdown.slice(done), kind: 'text' }];
}
