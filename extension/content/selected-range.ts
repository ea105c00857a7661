/** The user's selection, in the page or in the frame that has the focus. */
export function selectedRange(source: Document = document): Range | undefined {
  const frame = (source.activeElement as HTMLIFrameElement | null)?.contentDocument;
  if (frame?.getSelection) return selectedRange(frame);
  const selection = source.getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0).cloneRange();
  // Firefox splits a selection around what cannot be selected.
  const last = selection.getRangeAt(selection.rangeCount - 1);
  range.setEnd(last.endContainer, last.endOffset);
  return /\S/.test(range.toString()) ? range : undefined;
}
