import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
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
  const { draft, view } = presenter.state;
  const selectedTabs = useAwaited(() => tabIds('selected'), [])?.length ?? 0;
  const startMarking = (): Promise<void> => presenter.openMarks('startMarking');
  return (
    <>
      <Button name="start-marking" label={t('startMarking')} onClick={() => leaveFor(startMarking)} />
      <Button name="all-clips" label={t('allClips')} onClick={() => openClipsPage().then(() => window.close())} />
      {Boolean(view?.marks) && <MarkSite presenter={presenter} />}
      <Button name="variables" label={t('showVariables')} onClick={() => leaveFor(showVariables)} />
      <Button name="all-tabs" label={t('clipAllTabs')} onClick={() => clipTabs('all', draft.tags)} />
      {selectedTabs > 1 && (
        <Button
          name="selected-tabs"
          label={t('clipSelectedTabs', selectedTabs)}
          onClick={() => clipTabs('selected', draft.tags)}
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

async function tabIds(which: 'all' | 'selected'): Promise<number[]> {
  const tabs = await browser.tabs.query({ currentWindow: true });
  return tabs.filter((tab) => which === 'all' || tab.highlighted).map((tab) => tab.id as number);
}

/** `tags` are added to every note. */
export async function clipTabs(which: 'all' | 'selected', tags = ''): Promise<void> {
  await openTask({ name: 'tabs', tabIds: await tabIds(which), tags });
  window.close();
}
