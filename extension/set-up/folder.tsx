import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import { chooseFolder, chosenFolder, hasSubfolder } from '../save/folder/handle.ts';
import { ALL_SITES, DOWNLOADS } from '../save/permissions.ts';
import { imageFolder, pathOfNew, pathToAppend } from '../save/place.ts';
import { forgetAccess } from '../storage/access.ts';
import { DEFAULT_FOLDER, type FolderSettings } from '../storage/settings.ts';
import type { Commit } from '../ui/commit.ts';
import { PatternField } from './pattern-field.tsx';
import { Permission } from './permission.tsx';
import { sampleNote } from './sample.ts';
import { type SettingsProps, useSettings } from './use-settings.ts';

const CAN_PICK = import.meta.env.MODE !== 'firefox';
/** Logseq shows images from `assets` only. */
const LOGSEQ: FolderSettings = { notes: 'pages', images: 'assets', appendTo: 'pages/Inbox' };

export function FolderSetUp(props: SettingsProps): VNode {
  const [settings, change] = useSettings(props);
  const { folder = DEFAULT_FOLDER } = settings;
  const note = sampleNote();
  const field = (name: keyof FolderSettings): { name: string; value: string; onChange(value: string): void } => ({
    name: `folder-${name}`,
    value: folder[name],
    onChange: (value) => change({ folder: { ...folder, [name]: value } }),
  });

  async function fitPatterns(chosen: FileSystemDirectoryHandle): Promise<void> {
    if (!settings.folder && (await hasSubfolder(chosen, 'logseq'))) await change({ folder: LOGSEQ });
  }

  return (
    <>
      {CAN_PICK ? (
        <Picker commit={props.commit} onChosen={fitPatterns} />
      ) : (
        <Permission permissions={DOWNLOADS} purpose={t('permissionDownloads')} />
      )}
      <PatternField {...field('notes')} label={t('folderNotes')} example={() => pathOfNew(note, folder.notes)} />
      <PatternField
        {...field('images')}
        label={t('folderImages')}
        example={() => [...imageFolder(folder.images, pathOfNew(note, folder.notes), note.input), '….png']}
      />
      {CAN_PICK && (
        <PatternField
          {...field('appendTo')}
          label={t('appendTo')}
          placeholder={t('appendToPlaceholder')}
          example={() => pathToAppend(note, folder.notes, folder.appendTo)}
        />
      )}
      <p class="muted">{t('folderPatternsHint')}</p>
      <Permission permissions={ALL_SITES} purpose={t('permissionImages')} />
    </>
  );
}

function Picker({
  commit,
  onChosen,
}: {
  commit: Commit;
  onChosen(folder: FileSystemDirectoryHandle): Promise<void>;
}): VNode {
  const [name, setName] = useState<string>();
  const refresh = (): Promise<void> => chosenFolder().then((folder) => setName(folder?.name));
  useEffect(() => void refresh(), []);

  async function choose(): Promise<string | undefined> {
    const chosen = await chooseFolder();
    if (!chosen) return t('folderUnchanged');
    await onChosen(chosen);
    await refresh();
    return undefined;
  }

  return (
    <p class="row">
      <span class="chosen">{name === undefined ? t('folderIntro') : t('folderChosen', name)}</span>
      <button type="button" name="choose-folder" onClick={() => commit(choose)}>
        {t('chooseFolder')}
      </button>
      {name !== undefined && (
        <button type="button" name="forget-folder" onClick={() => commit(() => forgetAccess('folder').then(refresh))}>
          {t('forget')}
        </button>
      )}
    </p>
  );
}
