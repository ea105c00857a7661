import { focusedElement } from '../save/clipboard.ts';

/**
 * The user's selection, in the page or in the frame that has the focus. It is `unreadable` where the focus is in
 * a frame from another site or on selected text in a field, since the page may still hold an older selection.
 * One whose text does not match `counts` is none.
 */
export function selectedRanges(source: Document = document, counts = /\S/): Range[] | 'unreadable' {
  const focused = focusedElement(source);
  if (focused?.matches('iframe, frame')) {
    const { contentDocument } = focused as HTMLIFrameElement;
    return contentDocument ? selectedRanges(contentDocument, counts) : 'unreadable';
  }
  const { selectionStart, selectionEnd } = (focused ?? {}) as Partial<HTMLInputElement>;
  if (selectionStart !== selectionEnd) return 'unreadable';
  const selection = source.getSelection();
  const ranges = Array.from({ length: selection?.rangeCount ?? 0 }, (_, index) =>
    (selection as Selection).getRangeAt(index).cloneRange(),
  );
  return counts.test(ranges.join('')) ? ranges : [];
}
