import { identifyRoughly } from '../../src/identity/rough-body.ts';
import { DEFAULT_STYLE } from '../../src/markdown/types.ts';
import { anchorAt } from '../../src/marks/anchor.ts';
import { pageTextOf } from '../../src/marks/page-text.ts';
import { quoteTextRange } from '../../src/marks/quote.ts';
import { textRangeOf } from '../../src/marks/ranges.ts';
import { type Color, MAX_MARK_LENGTH, type PageMark, type TextRange } from '../../src/marks/types.ts';
import { findHeadline } from '../../src/recognize/headline.ts';
import { pageAddress } from '../../src/snapshot/page-address.ts';
import { innerRootsOf } from '../../src/snapshot/tree.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { selectedRanges } from '../in-page/selected-ranges.ts';
import { fragmentOf } from './fragment.ts';

export function newMark(snapshot: Snapshot, textRange: TextRange, color: Color): PageMark {
  if (textRange.end - textRange.start > MAX_MARK_LENGTH) throw new CodedError('markTooLong', MAX_MARK_LENGTH);
  const { text, markdown, headings } = quoteTextRange(snapshot, textRange, DEFAULT_STYLE);
  return {
    // `randomUUID` does not exist on http pages.
    id: (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint).toString(36),
    text,
    markdown,
    headings,
    fragment: fragmentOf(snapshot, textRange),
    anchor: anchorAt(pageTextOf(snapshot).text, textRange, text),
    color,
    comment: '',
    created: Date.now(),
    address: pageAddress(snapshot),
    ...pageOf(snapshot),
  };
}

/** Returns the fields that tie a mark to the snapshot's page. */
export function pageOf(snapshot: Snapshot): Pick<PageMark, 'page' | 'title'> {
  const { title } = snapshot.head;
  const headline = findHeadline(snapshot).text;
  // An app may give all of its pages one title.
  return { page: identifyRoughly(snapshot).identity, title: title.includes(headline) ? title : headline };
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
