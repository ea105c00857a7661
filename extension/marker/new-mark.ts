import type { Converter } from '../../src/markdown/converter.ts';
import { DEFAULT_STYLE } from '../../src/markdown/types.ts';
import { anchorAt } from '../../src/marks/anchor.ts';
import { pageTextOf } from '../../src/marks/page-text.ts';
import { quoteTextRange } from '../../src/marks/quote.ts';
import { textRangeOf } from '../../src/marks/ranges.ts';
import { type Color, MAX_MARK_LENGTH, type MarkedPage, type PageMark, type TextRange } from '../../src/marks/types.ts';
import { innerRootsOf } from '../../src/snapshot/tree.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { selectedRanges } from '../in-page/selected-ranges.ts';
import { fragmentOf } from './fragment.ts';
import { ownMapping, type PageMapping } from './source.ts';

/** `textRange` is of the snapshot's own text, and `mapping` says where that is on the mark's page. */
export function newMark(
  converter: Converter,
  snapshot: Snapshot,
  textRange: TextRange,
  color: Color,
  { page, toPage }: PageMapping = ownMapping(snapshot),
): PageMark {
  const inPage = toPage(textRange);
  if (!inPage) throw new CodedError('markNotOfPage');
  if (textRange.end - textRange.start > MAX_MARK_LENGTH) throw new CodedError('markTooLong', MAX_MARK_LENGTH);
  const { text, markdown, headings } = quoteTextRange(converter, snapshot, textRange, DEFAULT_STYLE);
  return {
    // `randomUUID` does not exist on http pages.
    id: (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint).toString(36),
    text,
    markdown,
    headings,
    fragment: fragmentOf(snapshot, textRange),
    anchor: anchorAt(page.text, inPage, text),
    color,
    comment: '',
    created: Date.now(),
    address: page.address,
    ...pageOf(page),
  };
}

/** Returns the fields that tie a mark to the page. */
export function pageOf({ identified, title, headline }: MarkedPage): Pick<PageMark, 'page' | 'title'> {
  // An app may give all of its pages one title.
  return { page: identified.identity, title: title.includes(headline) ? title : headline };
}

/** Returns the selected ranges. Firefox splits a selection around unselectable parts, so adjacent ones are joined. */
export function selectedTextRanges(snapshot: Snapshot): TextRange[] {
  // The pattern accepts empty text, because the selection may hold only an image.
  const plain = selectedRanges(document, /^/);
  if (plain === 'unreadable') throw new CodedError('errorSelectionUnreadable');
  const { shadowRoots } = innerRootsOf(snapshot);
  // An ordinary range stops at a shadow root's host.
  const composed =
    shadowRoots.length > 0 && plain.length <= 1 ? getSelection()?.getComposedRanges?.({ shadowRoots }) : [];
  const isInFrame = plain.some(({ startContainer }) => startContainer.ownerDocument !== document);
  const ranges = composed?.length && !isInFrame ? composed : plain;
  const textRanges: TextRange[] = [];
  for (const { start, end } of ranges.map((range) => textRangeOf(pageTextOf(snapshot), range))) {
    const last = textRanges.at(-1);
    if (last?.end === start) last.end = Math.max(start, end);
    else if (start < end) textRanges.push({ start, end });
  }
  return textRanges;
}

/** Picks among the images that `fits` accepts: the one under the pointer, else one in view, else the first. */
export function pictureTextRange(snapshot: Snapshot, fits: (image: HTMLImageElement) => boolean): TextRange {
  const leaves = pageTextOf(snapshot).leaves.filter(
    ({ node }) => node.tag === 'img' && fits(node.source as HTMLImageElement),
  );
  const isInView = (image: Element): boolean => {
    const { top, bottom } = image.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  const leaf =
    leaves.find(({ node }) => (node.source as Element).matches(':hover')) ??
    leaves.find(({ node }) => isInView(node.source as Element)) ??
    leaves[0];
  if (!leaf) throw new CodedError('markNoPicture');
  return { start: leaf.start, end: leaf.end };
}
