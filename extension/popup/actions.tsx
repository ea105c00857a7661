import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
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

type Button = MainDestination | 'more';

export function Actions({ presenter, view, isLocked }: { presenter: Presenter; view: View; isLocked: boolean }): VNode {
  const { draft, pageState } = presenter.state;
  const [saved, setSaved] = useState<{ button: Button; result: SaveResult }>();
  const copyButton = useRef<HTMLButtonElement>(null);
  const canSave = draft.note !== undefined || (!view.isEmpty && pageState !== 'gone');

  // A good clip then takes the shortcut and Enter.
  useEffect(() => copyButton.current?.focus({ focusVisible: false }), []);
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
        <Icon name="check" />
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
        {saved && inOneWord(saved.result)}
      </span>
    </footer>
  );
}
