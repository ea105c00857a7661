import type { Query } from '../../src/data/queries.ts';
import { PageAnswers } from '../../src/note/page/answers.ts';
import { phrase } from '../i18n/phrase.ts';
import { returnToPage, withLink } from '../messaging/page-link.ts';
import type { PageLink } from '../messaging/page-port.ts';
import type { TabCapture } from '../messaging/save-result.ts';
import { settingsRecord } from '../storage/settings.ts';
import { withinSeconds } from './progress.ts';

const SECONDS_TO_ANSWER = 15;

/** Its `known` grows with each answer, and its `warnings` gain one if it gives none. */
export type AskedPage = Pick<TabCapture, 'tabId' | 'pageUrl' | 'identity' | 'known' | 'warnings'>;

/** Nothing is sent until a template asks. Through an open `link` the page need not be read again. */
export function answersOf(page: AskedPage, link?: PageLink): PageAnswers {
  async function ask(queries: Query[]): Promise<unknown[]> {
    const { style } = (await settingsRecord.read()).value;
    const call = (through: PageLink): Promise<unknown[]> =>
      withinSeconds(SECONDS_TO_ANSWER, through.call('ask', queries, page.identity, style), phrase('errorPageGone'));
    return link ? call(link) : withLink(returnToPage(page.tabId), call);
  }

  page.known ??= {};
  return new PageAnswers(
    (queries) =>
      ask(queries).catch(() => {
        page.warnings.push(phrase('pageDataUnread'));
        return [];
      }),
    page.known,
  );
}
