import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { openTask } from '../messaging/task.ts';
import { pickTemplate } from '../save/pick-template.ts';
import { MethodField, SelectField, TextField } from '../ui/fields.tsx';
import type { Destination } from './saving.ts';
import type { OpenTab, Store } from './store.ts';

interface Props {
  store: Store;
  view: View;
  isLocked: boolean;
  canSave: boolean;
  saveTo(destination: Destination): void;
}

export function More({ store, view, isLocked, canSave, saveTo }: Props): VNode {
  const { draft, templates, settings, pageState } = store.state;
  const { tab } = store.state.openTab as OpenTab;
  const [selectedTabs, setSelectedTabs] = useState(0);
  useEffect(() => {
    tabIds('selected').then(({ length }) => setSelectedTabs(length));
  }, []);

  async function downloadWithImages(): Promise<void> {
    await store.settled();
    await openTask({ name: 'images', tabId: tab.id as number, selectionOnly: view.selectionOnly });
    window.close();
  }

  const { appendTo } = settings.obsidian;
  return (
    <div id="more" popover="auto">
      <fieldset class="fields" disabled={isLocked}>
        <TextField
          label={t('tags')}
          name="tags"
          placeholder={t('tagsPlaceholder')}
          value={draft.tags ?? ''}
          onChange={(tags) => store.edit({ tags })}
        />
        {templates.length > 0 && (
          <SelectField
            label={t('template')}
            name="template"
            value={pickTemplate(templates, tab.url ?? '', draft.templateId)?.id ?? ''}
            options={[['', t('builtInTemplate')], ...templates.map(({ id, name }): [string, string] => [id, name])]}
            onChange={(templateId) => store.edit({ templateId })}
          />
        )}
        {!view.selectionOnly && <MethodField value={view.method} onChange={(method) => store.choose({ method })} />}
      </fieldset>
      <fieldset disabled={!canSave}>
        <Command name="text" label={t('copyText')} run={() => saveTo('text')} />
        {pageState !== 'gone' && <Command name="images" label={t('downloadImages')} run={downloadWithImages} />}
      </fieldset>
      <fieldset disabled={!canSave}>
        <Command name="obsidian-new" label={t('obsidianNew')} run={() => saveTo('obsidian-new')} />
        <Command
          name="obsidian-append"
          label={appendTo.trim() ? t('obsidianAppendTo', appendTo) : t('obsidianAppend')}
          run={() => saveTo('obsidian-append')}
        />
        <Command name="obsidian-daily" label={t('obsidianDaily')} run={() => saveTo('obsidian-daily')} />
      </fieldset>
      <fieldset>
        <Command name="all-tabs" label={t('clipAllTabs')} run={() => clipTabs('all')} />
        {selectedTabs > 1 && (
          <Command name="selected-tabs" label={t('clipSelectedTabs', selectedTabs)} run={() => clipTabs('selected')} />
        )}
      </fieldset>
    </div>
  );
}

function Command({ name, label, run }: { name: string; label: string; run(): void }): VNode {
  return (
    <button type="button" name={name} onClick={run}>
      {label}
    </button>
  );
}

async function tabIds(which: 'all' | 'selected'): Promise<number[]> {
  const tabs = await browser.tabs.query({ currentWindow: true });
  return tabs.filter((tab) => which === 'all' || tab.highlighted).map((tab) => tab.id as number);
}

export async function clipTabs(which: 'all' | 'selected'): Promise<void> {
  await openTask({ name: 'tabs', tabIds: await tabIds(which) });
  window.close();
}
