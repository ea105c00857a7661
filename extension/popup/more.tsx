import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { View } from '../messaging/page-api.ts';
import { openMarksPage, openTask } from '../messaging/task.ts';
import { allowedMarkSites } from '../storage/marks.ts';
import { siteOf } from '../storage/sites.ts';
import { Button } from '../ui/button.tsx';
import { MethodField, SelectField } from '../ui/fields.tsx';
import { useAwaited } from '../ui/hooks.ts';
import { currentTemplate } from './composing.ts';
import { ManualButton } from './manual-button.tsx';
import { allowMarkSite, openPanel } from './marks.ts';
import { MoreTargets } from './more-targets.tsx';
import type { OpenTab, Presenter } from './presenter.ts';
import { saveTo } from './saving.ts';
import { TagsField } from './tags-field.tsx';

interface Props {
  presenter: Presenter;
  view: View;
  isLocked: boolean;
  canSave: boolean;
  showVariables(): void;
}

export function More({ presenter, view, isLocked, canSave, showVariables }: Props): VNode {
  const { draft, templates, recentTags } = presenter.state;
  const [wasOpened, setOpened] = useState(false);
  const selectedTabs = useAwaited(() => tabIds('selected'), [])?.length ?? 0;

  const startMarking = (): Promise<void> => openPanel(presenter, 'startMarking');

  function leaveFor(action: () => void): void {
    document.getElementById('more')?.hidePopover();
    action();
  }

  return (
    <div id="more" popover="auto" onToggle={() => setOpened(true)}>
      <fieldset class="fields" disabled={isLocked}>
        <TagsField value={draft.tags ?? ''} earlier={recentTags} onChange={(tags) => presenter.edit({ tags })} />
        {templates.length > 0 && (
          <SelectField
            label={t('template')}
            name="template"
            value={currentTemplate(presenter)?.id ?? ''}
            options={[['', t('builtInTemplate')], ...templates.map(({ id, name }): [string, string] => [id, name])]}
            onChange={(templateId) => presenter.edit({ templateId })}
          />
        )}
        {!view.selectionOnly && <MethodField value={view.method} onChange={(method) => presenter.choose({ method })} />}
      </fieldset>
      <MoreTargets
        presenter={presenter}
        canSave={canSave}
        save={(target) => leaveFor(() => saveTo(presenter, target))}
      />
      <fieldset>
        <Button
          name="scroll-for-more"
          label={t('scrollForMore')}
          disabled={isLocked || view.selectionOnly || view.marksOnly}
          onClick={() => leaveFor(() => presenter.change((page) => page.call('getRest', true)))}
        />
        <span>{wasOpened && <ManualButton openTab={presenter.state.openTab as OpenTab} />}</span>
        <Button name="start-marking" label={t('startMarking')} onClick={() => leaveFor(startMarking)} />
        <Button name="all-marks" label={t('allMarks')} onClick={() => openMarksPage().then(() => window.close())} />
        {view.marks > 0 && <MarkSite presenter={presenter} />}
        <Button name="variables" label={t('showVariables')} onClick={() => leaveFor(showVariables)} />
        <Button name="all-tabs" label={t('clipAllTabs')} onClick={() => clipTabs('all', draft.tags)} />
        {selectedTabs > 1 && (
          <Button
            name="selected-tabs"
            label={t('clipSelectedTabs', selectedTabs)}
            onClick={() => clipTabs('selected', draft.tags)}
          />
        )}
      </fieldset>
    </div>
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
