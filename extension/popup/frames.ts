import browser from 'webextension-polyfill';
import { t, translate } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { hostPattern } from '../storage/marks.ts';
import { displayHost } from '../storage/sites.ts';
import type { Notice, Presenter } from './presenter.ts';

/** Lists the warnings of unread parts. That of frames offers to allow their host, one host at a time. */
export function unreadNotices(presenter: Presenter, { unread, frameHost }: View): Notice[] {
  return unread.map((warning) => {
    const notice = { text: translate(warning), isWarning: warning.code !== 'readingFrames' };
    if (warning.code !== 'unreadFrames' || !frameHost) return notice;
    const actions = { allowFrameHost: () => allowFrameHost(presenter, frameHost) };
    return {
      ...notice,
      isQuestion: true,
      actions,
      labels: { allowFrameHost: t('allowFrameHost', displayHost(frameHost)) },
    };
  });
}

/** The prompt may close the popup. The page keeps the user's choices, and the next opening finds the permission. */
function allowFrameHost(presenter: Presenter, host: string): Promise<void> {
  return presenter.run(async () => {
    if (await browser.permissions.request({ origins: [hostPattern(host)] }))
      await presenter.change((page) => page.call('readFrames', true));
  });
}
