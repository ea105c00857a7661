import { setUpOf } from '../destinations/kinds.ts';
import { buttonLabelOf } from '../destinations/labels.ts';
import { suggestedTarget } from '../destinations/targets.ts';
import { t, translate } from '../i18n/translate.ts';
import { describeSubject } from '../save/report.ts';
import type { Notice, Presenter } from './presenter.ts';
import { saveTo } from './saving.ts';

/** Reports the progress, question or result of the last save, where its button is too small for that. */
export function savingNotices(presenter: Presenter): Notice[] {
  const { saving, settings } = presenter.state;
  if (!saving) return [];
  const { target, stage } = saving;

  if ('total' in stage) return stage.total > 0 ? [{ text: t('fetchingImages', stage.done, stage.total) }] : [];
  if ('error' in stage) {
    const setUp = setUpOf(target.destination) && (() => saveTo(presenter, target, stage.error));
    const dismiss = (): void => presenter.showSaving(undefined);
    return [{ text: translate(stage.error), isWarning: true, actions: { setUp, dismiss } }];
  }
  if ('question' in stage) {
    const { question, answer } = stage;
    const suggested = suggestedTarget(settings.destinations);
    const answers = Object.fromEntries(question.answers.map((name) => [name, () => answer(name)]));
    const save = question.offersSuggested && (() => saveTo(presenter, suggested));
    const actions = { ...answers, save, cancel: () => answer(undefined) };
    return [{ text: translate(question.text), isQuestion: true, actions, labels: { save: buttonLabelOf(suggested) } }];
  }
  if (!('result' in stage) || target.action.place === 'fixed') return [];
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
