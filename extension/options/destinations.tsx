import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import { pathFrom } from '../save/paths.ts';
import { FolderSetUp } from '../set-up/folder.tsx';
import { JoplinSetUp } from '../set-up/joplin.tsx';
import { PatternField } from '../set-up/pattern-field.tsx';
import { sampleInput } from '../set-up/sample.ts';
import { type SettingsProps, useSettings } from '../set-up/use-settings.ts';
import type { Settings } from '../storage/settings.ts';
import { CheckField, Section, TextField } from '../ui/fields.tsx';

const OBSIDIAN_PATHS = [
  { name: 'folder', label: 'obsidianFolder', placeholder: 'obsidianFolderPlaceholder' },
  { name: 'appendTo', label: 'appendTo', placeholder: 'appendToPlaceholder' },
] as const;

export function Destinations({ isShown, ...props }: SettingsProps & { isShown: boolean }): VNode {
  return (
    <>
      <Section title={t('sectionFolder')}>
        <FolderSetUp {...props} />
      </Section>
      <Section title="Joplin">
        <JoplinSetUp {...props} isShown={isShown} />
      </Section>
      <Section title={t('sectionObsidian')}>
        <ObsidianFields {...props} />
      </Section>
    </>
  );
}

function ObsidianFields(props: SettingsProps): VNode {
  const [{ obsidian }, change] = useSettings(props);
  const set = (part: Partial<Settings['obsidian']>): Promise<void> => change({ obsidian: { ...obsidian, ...part } });
  return (
    <>
      <TextField
        label={t('vault')}
        name="vault"
        placeholder={t('vaultPlaceholder')}
        value={obsidian.vault}
        onChange={(vault) => set({ vault })}
      />
      {OBSIDIAN_PATHS.map(({ name, label, placeholder }) => (
        <PatternField
          key={name}
          label={t(label)}
          name={name}
          placeholder={t(placeholder)}
          value={obsidian[name]}
          example={() => pathFrom(obsidian[name], sampleInput())}
          onChange={(value) => set({ [name]: value })}
        />
      ))}
      <CheckField
        label={t('mayUseClipboard')}
        hint={t('mayUseClipboardHint')}
        name="mayUseClipboard"
        value={obsidian.mayUseClipboard ?? false}
        onChange={(mayUseClipboard) => set({ mayUseClipboard })}
      />
    </>
  );
}
