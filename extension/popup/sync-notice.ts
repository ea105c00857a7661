import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { statusRecord } from '../sync/status.ts';
import { useAwaited } from '../ui/hooks.ts';
import type { Notice, Presenter } from './presenter.ts';

/** Tells of a problem with sync. Its status is read only after the first drawing, so that the click is no slower. */
export function useSyncNotice(presenter: Presenter): Notice[] {
  const status = useAwaited(() => statusRecord.read(), []);
  const [isHidden, setHidden] = useState(false);
  const problem = status?.value?.problems.find(({ isDismissed }) => !isDismissed);
  if (isHidden || !(problem || status?.error)) return [];

  async function options(): Promise<void> {
    await browser.tabs.create({ url: '/extension/options/index.html#sync' });
    presenter.leave();
  }

  function dismiss(): void {
    setHidden(true);
    void presenter.run(() => callBackground('dismissSync'));
  }

  const kind = problem?.kind;
  const text = t(kind === 'conflict' ? 'syncNoticeConflict' : kind === 'full' ? 'syncNoticeFull' : 'syncNoticeOther');
  return [{ text, isWarning: true, actions: { options, dismiss } }];
}
