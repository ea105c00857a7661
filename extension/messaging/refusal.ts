import { PDF_ADDRESS } from '../../src/shared/pdf.ts';
import type { MessageKey } from '../i18n/ui-message.ts';

const STORES =
  /^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore|addons\.mozilla\.org|microsoftedge\.microsoft\.com\/addons)(\/|$)/;

/** Chromium's words where it does not tell which page it refuses. */
const NO_ACCESS = 'contents of the page';

/**
 * Chromium shows a tab's URL as soon as it grants the tab, but on a busy machine a script can reach the page's process
 * before the grant does.
 */
export function isGrantLate(url: string | undefined, complaint: string): boolean {
  return /^https?:/.test(url ?? '') && complaint.includes(NO_ACCESS);
}

/** Explains why a tab cannot be scripted. Chromium hides such a tab's URL, so its error text is checked too. */
export function explainRefusal(url: string | undefined, complaint: string, mayReadFiles: boolean): MessageKey {
  if (STORES.test(url ?? '') || complaint.includes('extensions gallery')) return 'errorStore';
  if (complaint.includes('showing error page')) return 'errorNotLoaded';
  if (url === 'about:blank') return 'errorBlank';
  // Chromium says the same of a blank tab and of a local file.
  if (!url && complaint.includes(NO_ACCESS)) return mayReadFiles ? 'errorBlank' : 'errorBlankOrFile';
  if (!url) return 'errorBrowserPage';
  if (PDF_ADDRESS.test(url)) return 'errorPdf';
  if (url.startsWith('file:')) return 'errorFileAccess';
  return /^https?:/.test(url) ? 'errorProtected' : 'errorBrowserPage';
}
