import { focusedElement } from '../save/clipboard.ts';

/**
 * Returns the user's selection in the page or the focused iframe, or none if its text does not match `counts`. It is
 * `unreadable` in a cross-origin iframe or a form field, where the page may still hold an older selection.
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
