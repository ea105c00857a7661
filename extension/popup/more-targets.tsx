import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import type { Destination } from '../destinations/destination.ts';
import { titleOf } from '../destinations/labels.ts';
import { type Target, targetsAt, targetsOf } from '../destinations/targets.ts';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { Button } from '../ui/button.tsx';
import { useAwaited } from '../ui/hooks.ts';
import type { Presenter } from './presenter.ts';
import { currentLabel } from './saving.ts';

interface Props {
  presenter: Presenter;
  canSave: boolean;
  save(target: Target): void;
}

/** The ways to save that have no button of their own. Each destination that is set up has one row. */
export function MoreTargets({ presenter, canSave, save }: Props): VNode {
  // Asking waits for the preview. It also starts the background, so that the first save does not wait for that.
  const hasPreview = presenter.state.preview !== undefined;
  const ready = useAwaited(
    async (): Promise<Destination[]> => (hasPreview ? callBackground('readyDestinations') : []),
    [hasPreview, presenter.state.settings],
  );

  function button(target: Target, label: string): VNode {
    const full = currentLabel(target, presenter);
    const described = full === label ? {} : { title: full, 'aria-label': full };
    return (
      <Button
        key={target.name}
        name={target.name}
        label={label}
        {...described}
        disabled={!canSave}
        onClick={() => save(target)}
      />
    );
  }

  return (
    <fieldset class="targets">
      {ready?.map((destination) => (
        <p key={`${destination.kind} ${destination.id}`} class="destination">
          <span>{titleOf(destination)}</span>
          {targetsAt(destination).map((target) => target.action.verb && button(target, t(target.action.verb)))}
        </p>
      ))}
      {targetsOf([]).map((target) => target.action.place !== 'fixed' && button(target, t(target.action.label)))}
      <Button name="add-destination" label={t('addDestinationMore')} onClick={() => openDestinations(presenter)} />
    </fieldset>
  );
}

async function openDestinations(presenter: Presenter): Promise<void> {
  await browser.tabs.create({ url: '/extension/options/index.html#destinations' });
  presenter.leave();
}
