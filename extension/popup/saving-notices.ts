import { inWords, t } from '../i18n/translate.ts';
import { DESTINATIONS, FIXED } from '../messaging/destinations.ts';
import { subjectInWords } from '../save/report.ts';
import type { Notice } from './notice.ts';
import type { Presenter } from './presenter.ts';
import { saveTo, setUpInTab } from './saving.ts';

/** How the last save stands, where its button cannot say it all. */
export function savingNotices(presenter: Presenter): Notice[] {
  const { saving } = presenter.state;
  if (!saving) return [];
  const { destination, stage } = saving;
  const dismiss = (): void => presenter.showSaving(undefined);

  if ('total' in stage) return stage.total > 0 ? [{ text: t('fetchingImages', stage.done, stage.total) }] : [];
  if ('fault' in stage) {
    const setUp = DESTINATIONS[destination].setUp && (() => setUpInTab(presenter, destination, stage.fault));
    return [{ text: inWords(stage.fault), isWarning: true, actions: { setUp, dismiss } }];
  }
  if ('question' in stage) {
    const { text, answers, instead = [] } = stage.question;
    const actions = Object.fromEntries([
      ...answers.map((answer) => [answer, () => saveTo(presenter, destination, { to: text, answer })]),
      ...instead.map((name) => [DESTINATIONS[name].button, () => saveTo(presenter, name)]),
    ]);
    return [{ text: inWords(text), isQuestion: true, actions: { ...actions, cancel: dismiss } }];
  }
  if (!('result' in stage) || FIXED.includes(destination)) return [];
  const { summary, problems = [] } = stage.result;
  return [
    { text: inWords(summary) },
    ...problems.map(({ title, items }) => ({
      text: inWords(title),
      detail: items.map(({ subject, reason }) => `${subjectInWords(subject)} · ${inWords(reason)}`).join('\n'),
      isWarning: true,
    })),
  ];
}
