import { setUpOf } from '../destinations/kinds.ts';
import { labelOf } from '../destinations/labels.ts';
import { type Favourites, favouritesOf, type Target, targetsOf } from '../destinations/targets.ts';
import type { MessageKey, UiMessage } from '../i18n/ui-message.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { BarTarget } from '../messaging/page-api.ts';
import { watchSave } from '../save/watch.ts';
import { currentCapture, currentTemplate } from './composing.ts';
import type { OpenTab, Presenter, Saving } from './presenter.ts';

export function currentFavourites(presenter: Presenter): Favourites {
  const { settings, recentTargets } = presenter.state;
  return favouritesOf(settings.destinations, recentTargets, currentTemplate(presenter));
}

export function currentLabel(target: Target, presenter: Presenter): string {
  return labelOf(target, {
    template: currentTemplate(presenter),
    isElsewhere: target.name in (presenter.state.draft.paths ?? {}),
  });
}

/** Lists what the bar offers, with the popup's own choice first. */
export async function barTargets(presenter: Presenter): Promise<BarTarget[]> {
  const { other } = currentFavourites(presenter);
  const rest = targetsOf(await callBackground('readyDestinations')).filter(({ name }) => name !== other.name);
  return [other, ...rest].map((target) => ({
    name: target.name,
    label: currentLabel(target, presenter),
    takesImages: target.action.takesImages ?? false,
    hasButton: target.action.place === 'fixed',
  }));
}

export function isUnderWay(saving: Saving | undefined, { name }: Target): boolean {
  return saving?.target.name === name && 'total' in saving.stage;
}

/**
 * This must be called from a click, which lets the popup copy and renew a permission. With an `error` nothing is
 * saved: the note moves to a task tab, which shows the error above the destination's form.
 */
export async function saveTo(presenter: Presenter, target: Target, error?: UiMessage): Promise<void> {
  const { saving, openTab } = presenter.state;
  if (isUnderWay(saving, target)) return;
  if (saving && 'question' in saving.stage) saving.stage.answer(undefined);
  const show = (stage: Saving['stage']): void => presenter.showSaving({ target, stage });
  const { action, destination } = target;
  const capturing = Promise.all([
    currentCapture(presenter, action.takesImages),
    setUpOf(destination)?.renewAccess?.(destination.id),
  ]);
  // The background asks for the capture later, and reports its failure.
  capturing.catch(() => {});
  show({ done: 0, total: 0 });

  const request = { target: target.name, tabIds: [(openTab as OpenTab).tab.id as number], error };
  const status = await watchSave(
    { id: crypto.randomUUID(), isTab: false, request },
    {
      capture: async () => (await capturing)[0],
      showProgress: show,
      choose: (question) =>
        new Promise((resolve) => {
          function answer(given: MessageKey | undefined): void {
            if (given) show({ done: 0, total: 0 });
            else presenter.showSaving(undefined);
            resolve(given);
          }
          show({ question, answer });
        }),
    },
  );
  if ('moved' in status) {
    presenter.showSaving(undefined);
    return presenter.leave();
  }
  if ('result' in status) presenter.warn(...status.result.warnings);
  if (!('cancelled' in status)) show(status);
}
