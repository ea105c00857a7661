import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MessageKey } from '../i18n/phrase.ts';
import { t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { Icon } from '../ui/icon.tsx';
import { More } from './more.tsx';
import { type Destination, save } from './saving.ts';
import type { Store } from './store.ts';

const CONFIRMATION_TIME = 2500;

export function Actions({ store, view, isLocked }: { store: Store; view: View; isLocked: boolean }): VNode {
  const { draft, pageState } = store.state;
  const [saved, setSaved] = useState<{ destination: Destination }>();
  const copyButton = useRef<HTMLButtonElement>(null);
  const canSave = draft.note !== undefined || (!view.isEmpty && pageState !== 'gone');

  // A good clip then takes the shortcut and Enter.
  useEffect(() => copyButton.current?.focus({ focusVisible: false }), []);
  useEffect(() => {
    const timer = setTimeout(() => setSaved(undefined), CONFIRMATION_TIME);
    return () => clearTimeout(timer);
  }, [saved]);

  function saveTo(destination: Destination): void {
    document.getElementById('more')?.hidePopover();
    store.attempt(async () => {
      await save(store, destination);
      setSaved({ destination });
    });
  }

  const done = saved && confirmationOf(saved.destination);
  const label = (name: 'copy' | 'download' | 'more'): VNode | string =>
    done?.button === name ? (
      <>
        <Icon name="check" />
        {t(done.message)}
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
        onClick={() => saveTo('copy')}
      >
        {label('copy')}
      </button>
      <button type="button" name="download" disabled={!canSave} onClick={() => saveTo('download')}>
        {label('download')}
      </button>
      <button type="button" name="more" popovertarget="more">
        {label('more')}
        <Icon name="up" />
      </button>
      <More store={store} view={view} isLocked={isLocked} canSave={canSave} saveTo={saveTo} />
      <span class="unseen" role="status">
        {done && t(done.message)}
      </span>
    </footer>
  );
}

function confirmationOf(destination: Destination): { button: string; message: MessageKey } {
  if (destination === 'copy') return { button: 'copy', message: 'copied' };
  if (destination === 'download') return { button: 'download', message: 'downloaded' };
  return { button: 'more', message: destination === 'text' ? 'copied' : 'sent' };
}
