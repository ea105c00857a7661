/** Copies from any document, and leaves its selection as it was. `navigator.clipboard` does not exist on http pages. */
export function copyText(text: string): boolean {
  let isCopied = false;

  function fill(event: ClipboardEvent): void {
    // Some sites add a credit to whatever is copied.
    event.stopImmediatePropagation();
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    isCopied = true;
  }

  const returnCaret = leavePasswordField();
  addEventListener('copy', fill, true);
  try {
    return document.execCommand('copy') && isCopied;
  } finally {
    removeEventListener('copy', fill, true);
    returnCaret?.();
  }
}

/** Returns the focused element, also inside open shadow roots. */
export function focusedElement({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (activeElement?.shadowRoot && focusedElement(activeElement.shadowRoot)) ?? activeElement;
}

/** Chromium copies nothing while the caret is in a password field. The focus stays, so the page sees no `blur`. */
function leavePasswordField(): (() => void) | undefined {
  const field = focusedElement(document);
  if (!(field instanceof HTMLInputElement) || field.type !== 'password') return undefined;
  const { selectionStart, selectionEnd } = field;
  getSelection()?.removeAllRanges();
  return () => field.setSelectionRange(selectionStart, selectionEnd);
}
