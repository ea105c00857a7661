import type { Converter } from '../../src/markdown/converter.ts';
import type { Body, MarkdownStyle } from '../../src/markdown/types.ts';
import { InPlace, type MarkedTextRange } from '../../src/marks/in-place.ts';
import { markedPageOf } from '../../src/marks/marked-page.ts';
import { joinedComments, overlapping } from '../../src/marks/overlaps.ts';
import { type Leaf, type PageText, pageTextOf } from '../../src/marks/page-text.ts';
import { type Placed, placeMarks } from '../../src/marks/placement.ts';
import { highlightOf, writeQuotations } from '../../src/marks/quotations.ts';
import { quoteTextRange } from '../../src/marks/quote.ts';
import type { Mark, PageMark } from '../../src/marks/types.ts';
import { pageAddress } from '../../src/snapshot/page-address.ts';
import { isText, type Snapshot } from '../../src/snapshot/types.ts';
import type { ClipMarks, MarkedBody } from '../messaging/marker-api.ts';
import { fragmentOf } from './fragment.ts';

const NO_BODY: Body = { nodes: [], markdown: '', parts: [], text: '', links: [], images: [] };

/** Places the marks of the page's path in the snapshot. Returns undefined if none belongs to this page. */
export function marksForClip(converter: Converter, snapshot: Snapshot, marks: PageMark[]): ClipMarks | undefined {
  if (marks.length === 0) return undefined;
  const { own: placed, doubtful } = placeMarks(markedPageOf(snapshot), marks);
  if (placed.length + doubtful.length === 0) return undefined;
  const text = pageTextOf(snapshot);
  const address = pageAddress(snapshot);
  const found = placed.flatMap(({ mark, place }): MarkedTextRange[] => (place ? [{ ...place, mark }] : []));

  /** Quotes the marks from the current page, joining those that overlap. A lost mark keeps its stored text. */
  function quoted(some: Placed[], style: MarkdownStyle): (Mark & Pick<Body, 'images'>)[] {
    return overlapping(some, ({ place }) => place).map((group) => {
      const [{ mark, place }] = group as [Placed];
      if (!place) return { ...mark, images: [] };
      const textRange = { start: place.start, end: Math.max(...group.map((each) => each.place?.end ?? 0)) };
      const shown = quoteTextRange(converter, snapshot, textRange, style);
      // A part that was open when it was marked may be closed now.
      const hasLost = group.some((each) => each.mark.text.length > shown.text.length);
      const live = hasLost ? quoteTextRange(converter, snapshot, textRange, style, true) : shown;
      // Text that can no longer be selected converts to nothing.
      const quotation = (live.markdown ?? live.text) ? live : undefined;
      const comment = joinedComments(group.map((each) => each.mark));
      return { ...mark, images: [], ...quotation, comment, fragment: fragmentOf(snapshot, textRange) };
    });
  }

  function withQuotations(body: Body, some: Placed[], style: MarkdownStyle): MarkedBody {
    if (some.length === 0) return body;
    const quotations = quoted(some, style);
    const pieces = [...(body.markdown ? ['---'] : []), ...writeQuotations(converter, quotations, address)];
    const joined = (texts: string[]): string => texts.filter(Boolean).join('\n\n');
    return {
      ...body,
      markdown: joined([body.markdown, ...pieces]),
      quotations: joined(pieces),
      parts: [...body.parts, ...pieces.map((markdown) => ({ markdown, blocks: [] }))],
      text: joined([body.text, ...quotations.flatMap((each) => [each.text, each.comment])]),
      images: [...new Set([...body.images, ...quotations.flatMap(({ images }) => images)])],
    };
  }

  return {
    count: placed.length,
    lost: placed.length - found.length,
    doubtful: doubtful.length,
    blocks: [...new Set(found.flatMap((textRange) => text.leavesIn(textRange).map(({ node }) => node.block)))],
    inBody(clipper, keptContent, style): MarkedBody {
      const own = pageTextOf(clipper.snapshot);
      const markWriter = new InPlace(own, own === text ? found : withinSelection(found, text, own));
      const body = clipper.render(keptContent, style, markWriter);
      if (own !== text) return body;
      const isLeafKept = ({ node }: Leaf): boolean =>
        Boolean(keptContent.kept[node.block]) && !keptContent.omitted.has(isText(node) ? node.parent : node);
      const written = found.filter((each) => markWriter.hasWritten(each) && text.leavesIn(each).every(isLeafKept));
      const whole = new Set(written.map(({ mark }) => mark));
      const rest = placed.filter(({ mark }) => !whole.has(mark));
      return withQuotations(body, rest, style);
    },
    alone: (style) => withQuotations(NO_BODY, placed, style),
    highlights: (style) => quoted(placed, style).map((mark) => highlightOf(mark, address)),
  };
}

/** Cuts the marks down to the selected text, and converts their offsets to the selection's own. */
function withinSelection(found: MarkedTextRange[], page: PageText, selection: PageText): MarkedTextRange[] {
  const bySource = new Map(page.leaves.map((leaf) => [leaf.node.source, leaf]));
  const pieces = selection.leaves.flatMap(({ node, start, end }, index) => {
    const whole = bySource.get(node.source);
    if (!whole) return [];
    const [all, part] = [page.text.slice(whole.start, whole.end), selection.text.slice(start, end)];
    // If the selection spans several text nodes, it holds the end of the first one.
    const at = index === 0 && selection.leaves.length > 1 ? all.lastIndexOf(part) : all.indexOf(part);
    return at < 0 ? [] : [{ start, end, shift: whole.start + at - start }];
  });
  return found.flatMap(({ mark, start, end }) => {
    const own = pieces.filter((piece) => piece.start + piece.shift < end && piece.end + piece.shift > start);
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) return [];
    return [{ mark, start: Math.max(first.start, start - first.shift), end: Math.min(last.end, end - last.shift) }];
  });
}
