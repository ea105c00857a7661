import { t, translate } from '../i18n/translate.ts';
import { DESTINATIONS, FIXED_DESTINATIONS } from '../messaging/destinations.ts';
import { describeSubject } from '../save/report.ts';
import type { Notice, Presenter } from './presenter.ts';
import { saveTo, setUpInTab } from './saving.ts';

/** Reports the progress, question or result of the last save, where its button is too small for that. */
export function savingNotices(presenter: Presenter): Notice[] {
  const { saving } = presenter.state;
  if (!saving) return [];
  const { destination, stage } = saving;
  const dismiss = (): void => presenter.showSaving(undefined);

  if ('total' in stage) return stage.total > 0 ? [{ text: t('fetchingImages', stage.done, stage.total) }] : [];
  if ('error' in stage) {
    const setUp = DESTINATIONS[destination].setUp && (() => setUpInTab(presenter, destination, stage.error));
    return [{ text: translate(stage.error), isWarning: true, actions: { setUp, dismiss } }];
  }
  if ('question' in stage) {
    const { text, answers, instead = [] } = stage.question;
    const actions = Object.fromEntries([
      ...answers.map((answer) => [answer, () => saveTo(presenter, destination, { to: text, answer })]),
      ...instead.map((name) => [DESTINATIONS[name].button, () => saveTo(presenter, name)]),
    ]);
    return [{ text: translate(text), isQuestion: true, actions: { ...actions, cancel: dismiss } }];
  }
  if (!('result' in stage) || FIXED_DESTINATIONS.includes(destination)) return [];
  const { summary, problems = [] } = stage.result;
  return [
    { text: translate(summary) },
    ...problems.map(({ title, items }) => ({
      text: translate(title),
      detail: items.map(({ subject, reason }) => `${describeSubject(subject)} · ${translate(reason)}`).join('\n'),
      isWarning: true,
    })),
  ];
}
