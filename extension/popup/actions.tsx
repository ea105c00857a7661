import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { buttonLabelOf } from '../destinations/labels.ts';
import { FIXED_TARGETS, type Target } from '../destinations/targets.ts';
import { t, translate } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { oncePerDoubleClick } from '../save/double-click.ts';
import { outcomeLabel } from '../save/report.ts';
import { useModule } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { More } from './more.tsx';
import type { Presenter, Saving } from './presenter.ts';
import { currentFavourites, currentLabel, isUnderWay, saveTo } from './saving.ts';

const CONFIRMATION_MS = 2500;
const MAIN_KEY = navigator.userAgent.includes('Mac') ? '⌘↩' : 'Ctrl+Enter';

interface Props {
  presenter: Presenter;
  view: View;
  isLocked: boolean;
  /** Whether a line above the buttons says where the note will go. */
  showsPlace?: boolean;
  /** The window's own commands under More. */
  children?: ComponentChildren;
}

/** Copy, Download and one more target keep their places. The one that was used last is the main button. */
export function Actions({ presenter, view, isLocked, showsPlace = false, children }: Props): VNode {
  const { draft, isGone, keptCapture, saving, preview } = presenter.state;
  const [picked, setPicked] = useState<Target>();
  const [mainName, setMainName] = useState<string>();
  const place = useModule(() => import('./place/place.tsx'), showsPlace && preview !== undefined);
  const [expired, setExpired] = useState<Saving>();
  const footer = useRef<HTMLElement>(null);
  const mainButton = (): HTMLElement | null | undefined => footer.current?.querySelector<HTMLElement>('.primary');
  const canSave = draft.note === undefined ? !view.isEmpty && (!isGone || !!keptCapture) : draft.note.trim() !== '';
  const favourites = currentFavourites(presenter);
  const other = picked ?? favourites.other;
  const buttons = [...FIXED_TARGETS, other];
  const main =
    buttons.find(({ name }) => name === mainName) ??
    (favourites.main.action.place === 'fixed' ? favourites.main : other);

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
    if (saving && saving.target.action.place !== 'fixed') setPicked(saving.target);
    const timer = setTimeout(setExpired, CONFIRMATION_MS, saving);
    return () => clearTimeout(timer);
  }, [saving]);
  useEffect(() => setPicked(undefined), [favourites.other.name]);

  function makeMain(target: Target): void {
    if (target.action.place !== 'fixed') setPicked(target);
    setMainName(target.name);
  }

  function buttonText(target: Target): ComponentChildren {
    // A save without images is over too soon for this to be read.
    if (isUnderWay(saving, target) && target.action.takesImages) return <span class="face">{t('saving')}</span>;
    const stage = saving?.target.name === target.name && saving !== expired ? saving.stage : undefined;
    if (!stage || !('result' in stage)) return <span class="face">{buttonLabelOf(target)}</span>;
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
      {showsPlace && (
        <div class="place">
          {place && <place.Place presenter={presenter} main={main} other={other} makeMain={makeMain} />}
        </div>
      )}
      {buttons.map((target, index) => (
        <button
          key={index}
          type="button"
          name={target.name}
          class={target.name === main.name ? 'primary' : undefined}
          title={currentLabel(target, presenter) + (target.name === main.name ? ` (${MAIN_KEY})` : '')}
          aria-keyshortcuts={target.name === main.name ? 'Control+Enter Meta+Enter' : undefined}
          disabled={!canSave}
          onClick={oncePerDoubleClick(() => saveTo(presenter, target))}
        >
          {buttonText(target)}
        </button>
      ))}
      <button type="button" name="more" popovertarget="more">
        {t('more')}
        <Icon name="up" />
      </button>
      <More presenter={presenter} view={view} isLocked={isLocked} canSave={canSave}>
        {children}
      </More>
      <span class="unseen" role="status">
        {saving &&
          'result' in saving.stage &&
          saving.target.action.place === 'fixed' &&
          translate(saving.stage.result.summary)}
      </span>
    </footer>
  );
}
