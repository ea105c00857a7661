import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import { chosenFolder } from '../save/folder/handle.ts';
import { imageFolder, pathOfNew, pathToAppend } from '../save/paths.ts';
import { ALL_SITES, DOWNLOADS } from '../save/user.ts';
import { forgetAccess } from '../storage/access.ts';
import { DEFAULT_FOLDER, type FolderSettings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import type { Commit } from '../ui/fields.tsx';
import { CAN_PICK, chooseFolder } from './choose-folder.ts';
import { PatternField } from './pattern-field.tsx';
import { Permission } from './permission.tsx';
import { sampleNote } from './sample.ts';
import { type SettingsProps, useSettings } from './use-settings.ts';

export function FolderSetUp(props: SettingsProps): VNode {
  const [{ folder = DEFAULT_FOLDER }, change] = useSettings(props);
  const note = sampleNote();
  const field = (name: keyof FolderSettings): { name: string; value: string; onChange(value: string): void } => ({
    name: `folder-${name}`,
    value: folder[name],
    onChange: (value) => change({ folder: { ...folder, [name]: value } }),
  });

  return (
    <>
      {CAN_PICK ? (
        <Picker commit={props.commit} />
      ) : (
        <Permission permissions={DOWNLOADS} purpose={t('permissionDownloads')} />
      )}
      <PatternField {...field('notes')} label={t('folderNotes')} example={() => pathOfNew(note, folder.notes)} />
      <PatternField
        {...field('images')}
        label={t('folderImages')}
        example={async () => [
          ...(await imageFolder(folder.images, await pathOfNew(note, folder.notes), note.input)),
          '….png',
        ]}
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

function Picker({ commit }: { commit: Commit }): VNode {
  const [name, setName] = useState<string>();
  const refresh = (): Promise<void> => chosenFolder().then((folder) => setName(folder?.name));
  useEffect(() => {
    refresh();
    // Another tab may choose one meanwhile.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  const choose = async (): Promise<unknown> => ((await chooseFolder()) ? refresh() : t('folderUnchanged'));
  const forget = (): Promise<void> => forgetAccess('folder').then(refresh);

  return (
    <p class="row">
      <span class="chosen">{name === undefined ? t('folderIntro') : t('folderChosen', name)}</span>
      <Button name="choose-folder" label={t('chooseFolder')} onClick={() => commit(choose)} />
      {name !== undefined && <Button name="forget-folder" label={t('forgetFolder')} onClick={() => commit(forget)} />}
    </p>
  );
}
