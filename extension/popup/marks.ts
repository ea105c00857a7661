import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { View } from '../messaging/page-api.ts';
import { linkToMarker } from '../messaging/page-link.ts';
import { patternOf } from '../storage/mark-sites.ts';
import type { Notice } from './notice.ts';
import type { OpenTab, Presenter } from './presenter.ts';

/** Hands over to the panel in the page. */
export function openPanel(presenter: Presenter, method: 'startMarking' | 'editMarks'): Promise<void> {
  return presenter.attempt(async () => {
    const call = await linkToMarker((presenter.state.openTab as OpenTab).tab);
    await call(method);
    window.close();
  });
}

/** To be called on a click, without which the browser asks for no permission. */
export async function allowMarkSite(host: string): Promise<void> {
  const request = browser.permissions.request({ origins: [patternOf(host)] });
  const [isGranted] = await Promise.all([request, callBackground('wishMarkSite', host, true)]);
  if (!isGranted) await callBackground('wishMarkSite', host, false);
}

export function marksNotices(presenter: Presenter, { marks, lostMarks, doubtfulMarks, marksOnly }: View): Notice[] {
  const editMarks = (): Promise<void> => openPanel(presenter, 'editMarks');
  const doubts = doubtfulMarks > 0 && t('marksDoubtful', doubtfulMarks);
  if (marks === 0) return doubts ? [{ text: doubts, actions: { editMarks } }] : [];
  const isPrivate = presenter.state.openTab?.tab.incognito;
  const details = [lostMarks > 0 && t('marksLost', lostMarks), doubts, isPrivate && t('marksPrivate')];
  const toggle = (): void => presenter.choose({ marksOnly: !marksOnly });
  return [
    {
      text: t(marksOnly ? 'marksOnly' : marks === 1 ? 'marksHereOne' : 'marksHere', marks),
      detail: details.filter(Boolean).join(' '),
      isWarning: lostMarks > 0,
      actions: { [marksOnly ? 'clipWholePage' : 'clipMarks']: toggle, editMarks },
    },
  ];
}
