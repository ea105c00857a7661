export const XHTML = 'http://www.w3.org/1999/xhtml';

/** Long enough for a "Save as" dialog to be answered. */
const BLOB_LIFETIME = 120_000;

/** Saves a file with no permission. The link stays out of the document, so a page sees nothing of it. */
export function downloadFile(fileName: string, content: string | Blob): void {
  const link = document.createElementNS(XHTML, 'a') as HTMLAnchorElement;
  const blob = content instanceof Blob ? content : new Blob([content], { type: 'text/markdown;charset=utf-8' });
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(URL.revokeObjectURL, BLOB_LIFETIME, link.href);
}
