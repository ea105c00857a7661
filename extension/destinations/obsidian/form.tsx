import type { VNode } from 'preact';
import { t } from '../../i18n/translate.ts';
import { pathFrom } from '../../save/paths.ts';
import type { DestinationForm, FormProps } from '../../set-up/destination-form.ts';
import { PatternField } from '../../set-up/pattern-field.tsx';
import { sampleInput } from '../../set-up/sample.ts';
import { CheckField, TextField } from '../../ui/fields.tsx';
import type { Settings } from './settings.ts';

const PATHS = [
  { name: 'folder', label: 'obsidianFolder', placeholder: 'obsidianFolderPlaceholder' },
  { name: 'appendTo', label: 'appendTo', placeholder: 'appendToPlaceholder' },
] as const;

export default { Fields } satisfies DestinationForm<Settings>;

function Fields({ destination: { settings }, change }: FormProps<Settings>): VNode {
  return (
    <>
      <TextField
        label={t('vault')}
        name="vault"
        placeholder={t('vaultPlaceholder')}
        value={settings.vault}
        onChange={(vault) => change({ vault })}
      />
      {PATHS.map(({ name, label, placeholder }) => (
        <PatternField
          key={name}
          label={t(label)}
          name={name}
          placeholder={t(placeholder)}
          value={settings[name]}
          example={() => pathFrom(settings[name], sampleInput())}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      <CheckField
        label={t('mayUseClipboard')}
        hint={t('mayUseClipboardHint')}
        name="mayUseClipboard"
        value={settings.mayUseClipboard ?? false}
        onChange={(mayUseClipboard) => change({ mayUseClipboard })}
      />
    </>
  );
}
