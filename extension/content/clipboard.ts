/** Copies without touching the page's selection. `navigator.clipboard` does not exist on http pages. */
export function copyText(text: string): boolean {
  let isCopied = false;

  function fill(event: ClipboardEvent): void {
    // Some sites add a credit to whatever is copied.
    event.stopImmediatePropagation();
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    isCopied = true;
  }

  addEventListener('copy', fill, true);
  try {
    return document.execCommand('copy') && isCopied;
  } finally {
    removeEventListener('copy', fill, true);
  }
}
