import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { IconButton } from '../ui/button.tsx';
import type { OpenTab, Presenter } from './presenter.ts';

interface WithSidePanel {
  chrome: { sidePanel?: { open(options: { windowId: number | undefined }): Promise<void> } };
}

/** Each browser allows this only during a click. Some browsers that are built on Chromium have no side panel. */
function panelOpener(): ((windowId: number | undefined) => Promise<void>) | undefined {
  if (import.meta.env.MODE === 'firefox') return () => browser.sidebarAction.open();
  const { sidePanel } = (globalThis as unknown as WithSidePanel).chrome;
  return sidePanel && ((windowId) => sidePanel.open({ windowId }));
}

/** Moves from the popup to the side panel, which finds the choices and the draft in the page. */
export function KeepOpen({ presenter }: { presenter: Presenter }): VNode | null {
  const { openTab, isGone } = presenter.state;
  const open = panelOpener();
  if (!open) return null;
  const move = (): Promise<void> =>
    presenter.run(async () => {
      await Promise.all([open((openTab as OpenTab).tab.windowId), presenter.settled()]);
      presenter.leave();
    });
  // The draft of a page that is gone would end with the popup.
  return <IconButton name="keep-open" icon="panel" label={t('keepOpen')} disabled={isGone} onClick={move} />;
}
