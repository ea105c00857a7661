import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import { ASSUMED_APP, type FileSettings, pathsForLogseq } from '../save/files/settings.ts';
import { imageFolder, pathOfNew, pathToAppend } from '../save/paths.ts';
import { SelectField } from '../ui/fields.tsx';
import { PatternField } from './pattern-field.tsx';
import { sampleNote } from './sample.ts';

interface Props {
  settings: FileSettings;
  change(part: Partial<FileSettings>): void;
  /** A folder that Pith cannot read has no note to append to, and does not show which app it belongs to. */
  canRead: boolean;
}

/** The settings of every destination that stores files. */
export function FileFields({ settings, change, canRead }: Props): VNode {
  const { notes, images, appendTo, app } = settings;
  const note = sampleNote();
  const field = (
    name: 'notes' | 'images' | 'appendTo',
  ): { name: string; value: string; onChange(value: string): void } => ({
    name: `folder-${name}`,
    value: settings[name],
    onChange: (value) => change({ [name]: value }),
  });
  const apps: [NonNullable<FileSettings['app']> | '', string][] = [
    ['', t('appDetected')],
    ['obsidian', 'Obsidian'],
    ['logseq', 'Logseq'],
    ['other', t('appOther')],
  ];

  return (
    <>
      <SelectField
        label={t('noteApp')}
        hint={t('noteAppHint')}
        name="app"
        value={app ?? (canRead ? '' : ASSUMED_APP)}
        options={canRead ? apps : apps.slice(1)}
        onChange={(chosen) =>
          change({ app: chosen || undefined, ...(chosen === 'logseq' && pathsForLogseq(settings)) })
        }
      />
      <PatternField {...field('notes')} label={t('folderNotes')} example={() => pathOfNew(note, notes)} />
      <PatternField
        {...field('images')}
        label={t('folderImages')}
        example={async () => [...(await imageFolder(images, await pathOfNew(note, notes), note.input)), '….png']}
      />
      {canRead && (
        <PatternField
          {...field('appendTo')}
          label={t('appendTo')}
          placeholder={t('appendToPlaceholder')}
          example={() => pathToAppend(note, notes, appendTo)}
        />
      )}
      <p class="muted">{t('folderPatternsHint')}</p>
    </>
  );
}
