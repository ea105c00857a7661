// Checks what a frame sends. Its process belongs to another site, and the Markdown writer trusts a document's shape.
import * as v from 'valibot';
import { type DocumentNode, linesOf } from '../../src/document/nodes.ts';
import { Format, type Run } from '../../src/document/runs.ts';
import { imageUrl, linkUrl } from '../../src/shared/address/resolve.ts';
import type { FrameContent } from '../messaging/frames.ts';

const MAX_LENGTH = 10_000_000;
const MAX_DEPTH = 40;
const MAX_NUMBER = 999_999_999;
/** A frame must not pass its text off as one of the user's marks. */
const PAGE_FORMATS = (2 * Format.code - 1) & ~Format.marked;

/** Throws if the JSON is no document. Unsafe links become text, and unsafe pictures count as unread. */
export function parseFrameContent(json: string): FrameContent {
  const text = v.parse(v.pipe(v.string(), v.maxLength(MAX_LENGTH)), json);
  const { nodes, unread } = v.parse(contentSchema(), JSON.parse(text));
  let count = 0;
  for (const line of linesOf(nodes)) {
    const safe = line.runs.flatMap(safeRun);
    count += line.runs.length - safe.length;
    line.runs = safe;
  }
  return { nodes, unread: count > 0 ? [...unread, { reason: 'box', count }] : unread };
}

function safeRun(run: Run): Run[] {
  const href = run.formats & Format.link ? absolute(linkUrl, run.href) : '';
  const styling = { href, formats: run.formats & PAGE_FORMATS & ~(href ? 0 : Format.link) };
  if (run.kind !== 'image') return [{ ...run, ...styling }];
  const src = absolute(imageUrl, run.src);
  return src ? [{ ...run, ...styling, src }] : [];
}

function absolute(resolve: typeof linkUrl, address: string): string {
  const url = URL.canParse(address) ? resolve(address, '') : '';
  return url.startsWith('file:') ? '' : url;
}

/** The schema is built on demand, since the background starts often and seldom reads a frame. */
function contentSchema(): v.GenericSchema<unknown, FrameContent> {
  const integer = (min: number, max = MAX_NUMBER): v.GenericSchema<number> =>
    v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
  const replacing = (pattern: RegExp, by: string): v.GenericSchema<string> =>
    v.pipe(
      v.string(),
      v.transform((text) => text.replace(pattern, by)),
    );
  const of = <Kind extends string, Entries extends v.ObjectEntries>(
    kind: Kind,
    entries: Entries,
  ): v.ObjectSchema<Entries & { kind: v.LiteralSchema<Kind, undefined> }, undefined> =>
    v.object({ ...entries, kind: v.literal(kind) });

  const words = replacing(/[\n\r\u2028\u2029]+/g, ' ');
  const lines = replacing(/\r\n?/g, '\n');
  const label = matching(/^[1-9]\d{0,5}$/);
  const styling = { formats: integer(0), href: v.string() };
  const run = v.variant('kind', [
    of('text', { ...styling, text: words }),
    of('space', { ...styling, text: matching(/^[^\S\n\r]$/) }),
    of('break', styling),
    of('image', { ...styling, alt: words, src: v.string() }),
    of('formula', { ...styling, tex: lines }),
    of('footnote-reference', { ...styling, label }),
  ]);
  // The page gives each node the block of its frame.
  const leaf = {
    blocks: v.pipe(
      v.optional(v.unknown(), 0),
      v.transform((): number[] => []),
    ),
  };
  const line = { ...leaf, runs: v.array(run) };
  const row = of('row', { children: v.array(of('cell', line)) });
  const alignments = v.array(v.fallback(v.optional(v.picklist(['center', 'right'])), undefined));
  const flat = [
    of('paragraph', line),
    of('heading', { ...line, level: integer(1, 6) }),
    of('code', { ...leaf, text: lines, language: v.fallback(matching(/^[\w+#.-]*$/), '') }),
    of('formula', { ...leaf, tex: lines }),
    of('divider', leaf),
    of('table', { hasHeader: v.boolean(), alignments, children: v.array(row) }),
  ];

  function nodesAt(depth: number): v.GenericSchema<unknown, DocumentNode[]> {
    if (depth > MAX_DEPTH) return v.never();
    const children = nodesAt(depth + 1);
    const item = of('item', { number: v.optional(integer(0)), checked: v.optional(v.boolean()), children });
    const node = v.variant('kind', [
      ...flat,
      of('list', { children: v.array(item) }),
      of('quote', { children }),
      of('callout', { type: matching(/^[a-z]+$/i), children }),
      of('post', { depth: integer(0, MAX_DEPTH), hasByline: v.optional(v.boolean()), children }),
      ...(depth === 0 ? [of('footnote', { label, children })] : []),
    ]);
    return v.array(node) as v.GenericSchema<unknown, DocumentNode[]>;
  }

  const unread = v.object({
    reason: v.picklist(['rows', 'folded', 'frame', 'pdf', 'box', 'formula', 'pages', 'posts']),
    count: integer(0),
    rows: v.optional(v.object({ drawn: integer(0), total: integer(0) })),
  });
  return v.object({ nodes: nodesAt(0), unread: v.array(unread) });
}
