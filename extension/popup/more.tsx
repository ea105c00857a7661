import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { inWords, t } from '../i18n/translate.ts';
import type { View } from '../messaging/page-api.ts';
import { openTask } from '../messaging/task.ts';
import type { Destination, MenuItem, PopupOutlet } from '../save/destination.ts';
import { MENU } from '../save/menu.ts';
import { pickTemplate } from '../save/pick-template.ts';
import { MethodField, SelectField, TextField } from '../ui/fields.tsx';
import type { OpenTab, Presenter } from './presenter.ts';
import { saveInTask } from './saving.ts';

const GROUPS: MenuItem['group'][] = ['formats', 'apps'];

interface Props {
  presenter: Presenter;
  view: View;
  isLocked: boolean;
  canSave: boolean;
  saveTo(destination: Destination<PopupOutlet>): void;
}

export function More({ presenter, view, isLocked, canSave, saveTo }: Props): VNode {
  const { draft, templates, settings, isGone } = presenter.state;
  const { tab } = presenter.state.openTab as OpenTab;
  const [selectedTabs, setSelectedTabs] = useState(0);
  useEffect(() => {
    tabIds('selected').then(({ length }) => setSelectedTabs(length));
  }, []);

  // A task reads the page anew.
  const items = MENU.filter(({ runsIn }) => runsIn === 'popup' || !isGone);

  function pick(item: MenuItem): void {
    if (item.runsIn === 'popup') saveTo(item.destination);
    else presenter.attempt(() => saveInTask(presenter, item.name));
  }

  return (
    <div id="more" popover="auto">
      <fieldset class="fields" disabled={isLocked}>
        <TextField
          label={t('tags')}
          name="tags"
          placeholder={t('tagsPlaceholder')}
          value={draft.tags ?? ''}
          onChange={(tags) => presenter.edit({ tags })}
        />
        {templates.length > 0 && (
          <SelectField
            label={t('template')}
            name="template"
            value={pickTemplate(templates, tab.url ?? '', draft.templateId)?.id ?? ''}
            options={[['', t('builtInTemplate')], ...templates.map(({ id, name }): [string, string] => [id, name])]}
            onChange={(templateId) => presenter.edit({ templateId })}
          />
        )}
        {!view.selectionOnly && <MethodField value={view.method} onChange={(method) => presenter.choose({ method })} />}
      </fieldset>
      {GROUPS.map((group) => (
        <fieldset key={group} disabled={!canSave}>
          {items
            .filter((item) => item.group === group)
            .map((item) => (
              <Command
                key={item.name}
                name={item.name}
                label={inWords(item.label(settings))}
                onClick={() => pick(item)}
              />
            ))}
        </fieldset>
      ))}
      <fieldset>
        <Command name="all-tabs" label={t('clipAllTabs')} onClick={() => clipTabs('all')} />
        {selectedTabs > 1 && (
          <Command
            name="selected-tabs"
            label={t('clipSelectedTabs', selectedTabs)}
            onClick={() => clipTabs('selected')}
          />
        )}
      </fieldset>
    </div>
  );
}

function Command({ name, label, onClick }: { name: string; label: string; onClick(): void }): VNode {
  return (
    <button type="button" name={name} onClick={onClick}>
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
