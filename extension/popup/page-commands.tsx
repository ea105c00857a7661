import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { openClipsPage, openTask } from '../messaging/task.ts';
import { allowedMarkSites } from '../storage/marks.ts';
import { siteOf } from '../storage/sites.ts';
import { Button } from '../ui/button.tsx';
import { useAwaited } from '../ui/hooks.ts';
import { allowMarkSite } from './marks.ts';
import { leaveFor } from './more.tsx';
import type { OpenTab, Presenter } from './presenter.ts';

/** The commands under More that the popup has and the reading view has not. */
export function PageCommands({ presenter, showVariables }: { presenter: Presenter; showVariables(): void }): VNode {
  const { view, isGone } = presenter.state;
  const selectedTabs = useSelectedTabCount();
  const startMarking = (): Promise<void> => presenter.openMarks('startMarking');
  return (
    <>
      <Button name="start-marking" label={t('startMarking')} disabled={isGone} onClick={() => leaveFor(startMarking)} />
      <Button name="all-clips" label={t('allClips')} onClick={() => openClipsPage().then(() => presenter.leave())} />
      {Boolean(view?.marks) && <MarkSite presenter={presenter} />}
      <Button name="variables" label={t('showVariables')} onClick={() => leaveFor(showVariables)} />
      <Button name="all-tabs" label={t('clipAllTabs')} onClick={() => clipTabs(presenter, 'all')} />
      {selectedTabs > 1 && (
        <Button
          name="selected-tabs"
          label={t('clipSelectedTabs', selectedTabs)}
          onClick={() => clipTabs(presenter, 'selected')}
        />
      )}
    </>
  );
}

/** Toggles whether the site's marks show without Pith being opened. */
function MarkSite({ presenter }: { presenter: Presenter }): VNode | null {
  const { url = '', incognito } = (presenter.state.openTab as OpenTab).tab;
  const host = siteOf(url) && new URL(url).hostname;
  const [changes, setChanges] = useState(0);
  const isOn = useAwaited(async () => (await allowedMarkSites()).includes(host), [changes]);
  if (!host || incognito || isOn === undefined) return null;
  const change = (): Promise<void> => (isOn ? callBackground('setMarkSite', host, false) : allowMarkSite(host));
  return (
    <Button
      class="wide"
      name={isOn ? 'stop-marks' : 'allow-marks'}
      label={t(isOn ? 'stopMarksHere' : 'allowMarksHere')}
      onClick={() => presenter.run(change).then(() => setChanges(changes + 1))}
    />
  );
}

function useSelectedTabCount(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const recount = (): void => void tabIds('selected').then(({ length }) => setCount(length));
    recount();
    browser.tabs.onHighlighted.addListener(recount);
    return () => browser.tabs.onHighlighted.removeListener(recount);
  }, []);
  return count;
}

async function tabIds(which: 'all' | 'selected'): Promise<number[]> {
  const tabs = await browser.tabs.query({ currentWindow: true });
  return tabs.filter((tab) => which === 'all' || tab.highlighted).map((tab) => tab.id as number);
}

/** The draft's tags are added to every note. */
export async function clipTabs(presenter: Presenter, which: 'all' | 'selected'): Promise<void> {
  await openTask({ name: 'tabs', tabIds: await tabIds(which), tags: presenter.state.draft.tags ?? '' });
  presenter.leave();
}
