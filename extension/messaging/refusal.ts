import { t } from '../i18n/translate.ts';

const STORES =
  /^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore|addons\.mozilla\.org|microsoftedge\.microsoft\.com\/addons)(\/|$)/;

/** Why the browser lets no script into a tab. Chromium withholds the address of such a tab, so its own words count too. */
export function explainRefusal(url: string | undefined, complaint: string): string {
  if (STORES.test(url ?? '') || complaint.includes('extensions gallery')) return t('errorStore');
  if (!url) return t(complaint.includes('contents of the page') ? 'errorFileAccess' : 'errorBrowserPage');
  if (/^[^?#]+\.pdf([?#]|$)/i.test(url)) return t('errorPdf');
  if (url.startsWith('file:')) return t('errorFileAccess');
  return t(/^https?:/.test(url) ? 'errorProtected' : 'errorBrowserPage');
}
