import browser from 'webextension-polyfill';
import { CodedError } from '../i18n/errors.ts';
import { linkToPage, withLink } from '../messaging/page-link.ts';
import { captureUnseen } from '../save/capture.ts';
import type { Destination, PageTaskOutlet } from '../save/destination.ts';
import { taskOutlet } from '../save/outlets.ts';
import type { User } from '../save/progress.ts';
import { save } from '../save/save.ts';
import type { Report } from './job.ts';

/** A task reads the page's images itself, so it can take those that exist only there. */
export async function savePage(tabId: number, destination: Destination<PageTaskOutlet>, user: User): Promise<Report> {
  const tab = await browser.tabs.get(tabId).catch(() => {
    throw new CodedError('errorPageGone');
  });
  return withLink(await linkToPage(tab), async (page) =>
    save(destination, { ...taskOutlet(user), page }, await captureUnseen(page, tab, { inPageImages: true })),
  );
}
