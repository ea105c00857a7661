import { PDF_ADDRESS } from '../../src/shared/pdf.ts';
import type { MessageKey } from '../i18n/ui-message.ts';

const STORES =
  /^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore|addons\.mozilla\.org|microsoftedge\.microsoft\.com\/addons)(\/|$)/;

/** Explains why a tab cannot be scripted. Chromium hides such a tab's URL, so its error text is checked too. */
export function explainRefusal(url: string | undefined, complaint: string, mayReadFiles: boolean): MessageKey {
  if (STORES.test(url ?? '') || complaint.includes('extensions gallery')) return 'errorStore';
  if (url === 'about:blank') return 'errorBlank';
  // Chromium says the same of a blank tab and of a local file.
  if (!url && complaint.includes('contents of the page')) return mayReadFiles ? 'errorBlank' : 'errorBlankOrFile';
  if (!url) return 'errorBrowserPage';
  if (PDF_ADDRESS.test(url)) return 'errorPdf';
  if (url.startsWith('file:')) return 'errorFileAccess';
  return /^https?:/.test(url) ? 'errorProtected' : 'errorBrowserPage';
}
