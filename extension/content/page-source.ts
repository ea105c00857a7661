import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { type ElementNode, oncePerSnapshot, type Snapshot } from '../../src/snapshot/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { selectedRanges } from '../in-page/selected-ranges.ts';
import { timed } from '../in-page/timed.ts';
import { PDF_ADDRESS, PDF_TYPE } from '../messaging/refusal.ts';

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
  const snapshot = timed('snapshot', () => takeSnapshot(document));
  if (!snapshot.blocks.some(({ text, media }) => text || media.some((medium) => !isPdf(medium)))) {
    if (pdfsIn(snapshot).length > 0) throw new CodedError('errorPdf');
    if (document.readyState !== 'complete') throw new CodedError('errorNoTextYet');
    throw new CodedError(location.href === 'about:blank' ? 'errorBlank' : 'errorNoText');
  }
  const ranges = selectedRanges();
  if (ranges === 'unreadable') return { document, snapshot, hasUnreadableSelection: true };
  const owner = ranges[0]?.startContainer.ownerDocument ?? document;
  const selected = { text: ranges.join('\n'), ranges, read: () => takeSnapshot(owner, { ranges }) };
  return { document, snapshot, selected: ranges.length > 0 ? selected : undefined };
}

export const pdfsIn = oncePerSnapshot(({ elements }) => elements.filter(isPdf));

function isPdf({ tag, attributes: { type, src, data }, source }: ElementNode): boolean {
  if (!/^(?:embed|object|i?frame)$/.test(tag)) return false;
  const types = [type, (source as HTMLIFrameElement).contentDocument?.contentType];
  return types.includes(PDF_TYPE) || PDF_ADDRESS.test(src ?? data ?? '');
}
