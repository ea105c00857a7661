import browser from 'webextension-polyfill';
import { t, translate } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { hostPattern } from '../storage/marks.ts';
import { displayHost } from '../storage/sites.ts';
import type { Notice, Presenter } from './presenter.ts';

/** Lists the warnings of unread parts. The first offers the rest, and that of frames offers to allow one host. */
export function unreadNotices(presenter: Presenter, { unread, frameHost, mayGetRest, progress }: View): Notice[] {
  const calling = (method: 'getRest' | 'stopGetting') => () => presenter.change((page) => page.call(method));
  if (progress)
    return [{ key: 'progress', text: translate(progress), actions: { stopGetting: calling('stopGetting') } }];
  return unread.map((warning, index): Notice => {
    const notice = {
      text: translate(warning),
      isWarning: !['readingFrames', 'readingTranscript'].includes(warning.code),
    };
    if (index === 0 && mayGetRest && presenter.state.draft.note === undefined)
      return { ...notice, actions: { getRest: calling('getRest') } };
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
