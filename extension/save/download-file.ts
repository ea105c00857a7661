/** A blob's URL lives this many milliseconds, which leaves time to answer a "Save as" dialog. */
export const BLOB_LIFETIME_MS = 120_000;

/** Downloads a file with no permission and no confirmation. It has its own file so that pages load no saving code. */
export function downloadFile(fileName: string, content: string | Blob): void {
  const link = document.createElement('a');
  const blob = content instanceof Blob ? content : new Blob([content], { type: 'text/markdown;charset=utf-8' });
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(URL.revokeObjectURL, BLOB_LIFETIME_MS, link.href);
}
