import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import { openTask } from '../messaging/task.ts';
import { Button } from '../ui/button.tsx';
import { useAwaited } from '../ui/hooks.ts';
import type { OpenTab, Presenter } from './presenter.ts';

/** Shows on a page with a table of contents. Asking loads a script into the page, so it waits until More is opened. */
export function ManualButton({ presenter }: { presenter: Presenter }): VNode | null {
  const { page, tab } = presenter.state.openTab as OpenTab;
  const hasContents = useAwaited(() => page.call('hasContents').catch(() => false), [page]);
  const start = (): Promise<void> =>
    openTask({ name: 'manual', tabId: tab.id as number }).then(() => presenter.leave());
  return hasContents ? <Button name="manual" label={t('saveManual')} onClick={start} /> : null;
}
