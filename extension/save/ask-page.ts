import type { Query } from '../../src/data/queries.ts';
import { PageAnswers } from '../../src/note/page/answers.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import { returnToPage, withLink } from '../messaging/page-link.ts';
import type { PageLink } from '../messaging/page-port.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { settingsRecord } from '../storage/settings.ts';
import { withinSeconds } from './progress.ts';

const SECONDS_TO_ANSWER = 15;

/** Asking a page adds each answer to its `pageAnswers`, and adds to its `warnings` if it does not respond. */
export type AskedPage = Pick<TabCapture, 'tabId' | 'pageUrl' | 'identity' | 'pageAnswers' | 'warnings'>;

/** Sends nothing until a template makes a query. Passing an open `link` spares the page a new snapshot. */
export function answersOf(page: AskedPage, link?: PageLink): PageAnswers {
  async function ask(queries: Query[]): Promise<unknown[]> {
    const { style } = (await settingsRecord.read()).value;
    const call = (through: PageLink): Promise<unknown[]> =>
      withinSeconds(SECONDS_TO_ANSWER, through.call('ask', queries, page.identity, style), uiMessage('errorPageGone'));
    return link ? call(link) : withLink(returnToPage(page.tabId), call);
  }

  page.pageAnswers ??= {};
  return new PageAnswers(
    (queries) =>
      ask(queries).catch(() => {
        page.warnings.push(uiMessage('pageDataUnread'));
        return [];
      }),
    page.pageAnswers,
  );
}
