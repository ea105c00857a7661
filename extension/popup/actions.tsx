import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t, translate } from '../i18n/translate.ts';
import { DESTINATIONS, type DestinationName, FIXED_DESTINATIONS } from '../messaging/destinations.ts';
import type { View } from '../messaging/page-api.ts';
import { outcomeLabel } from '../save/report.ts';
import { Icon } from '../ui/icon.tsx';
import { destinationLabel, More } from './more.tsx';
import type { Presenter, Saving } from './presenter.ts';
import { currentFavourites, isUnderWay, saveTo } from './saving.ts';

const CONFIRMATION_MS = 2500;
const MAIN_KEY = navigator.userAgent.includes('Mac') ? '⌘↩' : 'Ctrl+Enter';

interface Props {
  presenter: Presenter;
  view: View;
  isLocked: boolean;
  showVariables(): void;
}

/** Copy, Download and one more destination keep their places. The one that was used last is the main button. */
export function Actions({ presenter, view, isLocked, showVariables }: Props): VNode {
  const { draft, isGone, saving } = presenter.state;
  const [picked, setPicked] = useState<DestinationName>();
  const [expired, setExpired] = useState<Saving>();
  const footer = useRef<HTMLElement>(null);
  const mainButton = (): HTMLElement | null | undefined => footer.current?.querySelector<HTMLElement>('.primary');
  const canSave = draft.note === undefined ? !view.isEmpty && !isGone : draft.note.trim() !== '';
  const favourites = currentFavourites(presenter);
  const other = picked ?? favourites.other;
  const main = FIXED_DESTINATIONS.includes(favourites.main) ? favourites.main : other;

  // Focusing the main button lets the user save with just the shortcut and Enter.
  useEffect(() => mainButton()?.focus({ focusVisible: false, preventScroll: true }), []);
  useEffect(() => {
    function saveByKey(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      event.preventDefault();
      mainButton()?.click();
    }
    addEventListener('keydown', saveByKey);
    return () => removeEventListener('keydown', saveByKey);
  }, []);
  useEffect(() => {
    if (saving && !FIXED_DESTINATIONS.includes(saving.destination)) setPicked(saving.destination);
    const timer = setTimeout(setExpired, CONFIRMATION_MS, saving);
    return () => clearTimeout(timer);
  }, [saving]);
  useEffect(() => setPicked(undefined), [favourites.other]);

  function buttonText(name: DestinationName): ComponentChildren {
    if (isUnderWay(saving, name)) return <span class="face">{t('saving')}</span>;
    const stage = saving?.destination === name && saving !== expired ? saving.stage : undefined;
    if (!stage || !('result' in stage)) return <span class="face">{t(DESTINATIONS[name].button)}</span>;
    const { result } = stage;
    return (
      <>
        <Icon name={result.outcome === 'handed-over' ? 'arrow' : 'check'} />
        <span class="face">{outcomeLabel(result)}</span>
      </>
    );
  }

  return (
    <footer ref={footer}>
      {[...FIXED_DESTINATIONS, other].map((name, index) => (
        <button
          key={index}
          type="button"
          name={name}
          class={name === main ? 'primary' : undefined}
          title={destinationLabel(name, presenter) + (name === main ? ` (${MAIN_KEY})` : '')}
          aria-keyshortcuts={name === main ? 'Control+Enter Meta+Enter' : undefined}
          disabled={!canSave}
          onClick={() => saveTo(presenter, name)}
        >
          {buttonText(name)}
        </button>
      ))}
      <button type="button" name="more" popovertarget="more">
        {t('more')}
        <Icon name="up" />
      </button>
      <More presenter={presenter} view={view} isLocked={isLocked} canSave={canSave} showVariables={showVariables} />
      <span class="unseen" role="status">
        {saving &&
          'result' in saving.stage &&
          FIXED_DESTINATIONS.includes(saving.destination) &&
          translate(saving.stage.result.summary)}
      </span>
    </footer>
  );
}
