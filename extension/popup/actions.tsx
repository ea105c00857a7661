import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { inWords, t } from '../i18n/translate.ts';
import type { MainDestination } from '../messaging/background-api.ts';
import type { View } from '../messaging/page-api.ts';
import type { SaveResult } from '../messaging/save-result.ts';
import type { Destination, PopupOutlet } from '../save/destination.ts';
import { MAIN_DESTINATIONS } from '../save/main-destinations.ts';
import { inOneWord } from '../save/report.ts';
import { Icon } from '../ui/icon.tsx';
import { More } from './more.tsx';
import type { Presenter } from './presenter.ts';
import { saveFromPopup } from './saving.ts';

const CONFIRMATION_TIME = 2500;
const MAIN_KEY = navigator.userAgent.includes('Mac') ? '⌘↩' : 'Ctrl+Enter';

type Button = MainDestination | 'more';

export function Actions({ presenter, view, isLocked }: { presenter: Presenter; view: View; isLocked: boolean }): VNode {
  const { draft, isGone } = presenter.state;
  const [saved, setSaved] = useState<{ button: Button; result: SaveResult }>();
  const copyButton = useRef<HTMLButtonElement>(null);
  const canSave = draft.note === undefined ? !view.isEmpty && !isGone : draft.note.trim() !== '';

  // A good clip then takes the shortcut and Enter.
  useEffect(() => copyButton.current?.focus({ focusVisible: false, preventScroll: true }), []);
  useEffect(() => {
    function copyByKey(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      event.preventDefault();
      copyButton.current?.click();
    }
    addEventListener('keydown', copyByKey);
    return () => removeEventListener('keydown', copyByKey);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setSaved(undefined), CONFIRMATION_TIME);
    return () => clearTimeout(timer);
  }, [saved]);

  function saveTo(destination: Destination<PopupOutlet>, button: Button): void {
    document.getElementById('more')?.hidePopover();
    presenter.attempt(async () => {
      const result = await saveFromPopup(presenter, destination);
      presenter.warn(...result.warnings);
      setSaved({ button, result });
    });
  }

  const label = (name: Button): VNode | string =>
    saved?.button === name ? (
      <>
        <Icon name={saved.result.outcome === 'handed-over' ? 'arrow' : 'check'} />
        {inOneWord(saved.result)}
      </>
    ) : (
      t(name)
    );

  return (
    <footer>
      <button
        type="button"
        name="copy"
        class="primary"
        ref={copyButton}
        title={t('copyKey', MAIN_KEY)}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        disabled={!canSave}
        onClick={() => saveTo(MAIN_DESTINATIONS.copy, 'copy')}
      >
        {label('copy')}
      </button>
      <button
        type="button"
        name="download"
        disabled={!canSave}
        onClick={() => saveTo(MAIN_DESTINATIONS.download, 'download')}
      >
        {label('download')}
      </button>
      <button type="button" name="more" popovertarget="more">
        {label('more')}
        <Icon name="up" />
      </button>
      <More
        presenter={presenter}
        view={view}
        isLocked={isLocked}
        canSave={canSave}
        saveTo={(destination) => saveTo(destination, 'more')}
      />
      <span class="unseen" role="status">
        {saved && inWords(saved.result.summary)}
      </span>
    </footer>
  );
}
