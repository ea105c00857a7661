/** Long enough for a "Save as" dialog to be answered. */
export const BLOB_LIFETIME = 120_000;

/** Hands a file to the browser, with no permission. The browser does not say whether it gets saved. */
export function downloadFile(fileName: string, content: string | Blob): void {
  const link = document.createElement('a');
  const blob = content instanceof Blob ? content : new Blob([content], { type: 'text/markdown;charset=utf-8' });
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(URL.revokeObjectURL, BLOB_LIFETIME, link.href);
}
