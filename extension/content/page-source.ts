import { PDF_TYPE } from '../../src/shared/pdf.ts';
import { contains } from '../../src/snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../src/snapshot/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { selectedRanges } from '../in-page/selected-ranges.ts';
import { snapshotOf } from '../in-page/snapshot.ts';
import { timed } from '../in-page/timed.ts';

export interface PageSource {
  document: Document;
  snapshot: Snapshot;
  /** The user's text selection. Its snapshot is taken only when `read` is called. */
  selected?: { text: string; ranges: Range[]; read(): Snapshot };
  /** True if the selection may be in a form field or a cross-origin iframe. */
  hasUnreadableSelection?: boolean;
}

/** Takes a snapshot of the page. Throws a `CodedError` if there is nothing to clip. */
export function readPage(): PageSource {
  if (document.contentType === PDF_TYPE) throw new CodedError('errorPdf');
  const drawn = timed('snapshot', () => snapshotOf(document));
  const snapshot = globalThis.pithRest?.complete(drawn) ?? drawn;
  const pdfs = snapshot.unread.filter(({ reason }) => reason === 'pdf');
  // The browser's viewer has frames of its own inside the page's.
  const isPdf = (medium: ElementNode): boolean =>
    pdfs.some(({ element }) => contains(snapshot.elements[element] as ElementNode, medium));
  if (!snapshot.blocks.some(({ text, media }) => text || media.some((medium) => !isPdf(medium)))) {
    if (pdfs.length > 0) throw new CodedError('errorPdf');
    if (document.readyState !== 'complete') throw new CodedError('errorNoTextYet');
    throw new CodedError(location.href === 'about:blank' ? 'errorBlank' : 'errorNoText');
  }
  return { document, snapshot, ...readSelection() };
}

export function readSelection(): Pick<PageSource, 'selected' | 'hasUnreadableSelection'> {
  const ranges = selectedRanges();
  if (ranges === 'unreadable') return { hasUnreadableSelection: true };
  const owner = ranges[0]?.startContainer.ownerDocument ?? document;
  const selected = { text: ranges.join('\n'), ranges, read: () => snapshotOf(owner, { ranges }) };
  return { selected: ranges.length > 0 ? selected : undefined };
}
