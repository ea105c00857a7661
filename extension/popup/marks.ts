import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { View } from '../messaging/page-api.ts';
import { hostPattern } from '../storage/marks.ts';
import type { Notice, Presenter } from './presenter.ts';

/** This must be called from a click, or the browser will not ask for the permission. */
export async function allowMarkSite(host: string): Promise<void> {
  const request = browser.permissions.request({ origins: [hostPattern(host)] });
  const [isGranted] = await Promise.all([request, callBackground('setMarkSite', host, true)]);
  if (!isGranted) await callBackground('setMarkSite', host, false);
}

export function marksNotices(presenter: Presenter, { marks, lostMarks, doubtfulMarks, marksOnly }: View): Notice[] {
  const editMarks = (): Promise<void> => presenter.openMarks('editMarks');
  const doubts = doubtfulMarks > 0 && t(doubtfulMarks === 1 ? 'marksDoubtfulOne' : 'marksDoubtful', doubtfulMarks);
  if (marks === 0) return doubts ? [{ text: doubts, actions: { editMarks } }] : [];
  const isPrivate = presenter.state.openTab?.tab.incognito;
  const lost = lostMarks > 0 && t(lostMarks === 1 ? 'marksLostOne' : 'marksLost', lostMarks);
  const details = [lost, doubts, isPrivate && t('marksPrivate')];
  const toggle = (): void => presenter.choose({ marksOnly: !marksOnly });
  return [
    {
      text: t(marksOnly ? 'marksOnly' : marks === 1 ? 'marksHereOne' : 'marksHere', marks),
      detail: details.filter(Boolean).join(' '),
      isWarning: lostMarks > 0,
      actions: marksOnly ? { clipWholePage: toggle, editMarks } : { clipMarks: toggle, editMarks },
    },
  ];
}
