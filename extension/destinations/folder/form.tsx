import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t, translate } from '../../i18n/translate.ts';
import { callBackground } from '../../messaging/background-api.ts';
import { databaseWarning, settingsFor } from '../../save/files/apps.ts';
import type { FileSettings } from '../../save/files/settings.ts';
import { ALL_SITES } from '../../save/permissions.ts';
import type { DestinationForm, FormProps } from '../../set-up/destination-form.ts';
import { FileFields } from '../../set-up/file-fields.tsx';
import { Permission } from '../../set-up/permission.tsx';
import { useLive } from '../../set-up/use-live.ts';
import { Button } from '../../ui/button.tsx';
import { useAwaited } from '../../ui/hooks.ts';
import type { Destination } from '../destination.ts';
import { folderOf } from './picked-folder.ts';
import { CAN_PICK, DOWNLOADS, HANDLE, renewAccess, WRITING } from './settings.ts';

declare global {
  /** Brave has this only behind a flag. */
  var showDirectoryPicker:
    | ((options: { mode: 'readwrite'; id: string }) => Promise<FileSystemDirectoryHandle>)
    | undefined;
}

export default { Fields, askForAccess } satisfies DestinationForm<FileSettings>;

function Fields(props: FormProps<FileSettings>): VNode {
  return (
    <>
      {CAN_PICK ? <Picker {...props} /> : <Permission permissions={DOWNLOADS} purpose={t('permissionDownloads')} />}
      <FileFields settings={props.destination.settings} change={props.change} canRead={CAN_PICK} />
      <Permission permissions={ALL_SITES} purpose={t('permissionImages')} />
    </>
  );
}

function Picker({ destination, commit }: FormProps<FileSettings>): VNode {
  const [choices, setChoices] = useState(0);
  // Another tab may choose a folder meanwhile.
  const focused = useLive(async () => ({}), 'focus');
  const chosen = useAwaited(async () => {
    const handle = await HANDLE.read(destination.id);
    return handle && { name: handle.name, warning: await databaseWarning(folderOf(handle)) };
  }, [choices, focused]);
  const choose = async (): Promise<unknown> =>
    (await chooseFolder(destination)) ? setChoices(choices + 1) : t('folderUnchanged');

  if (!globalThis.showDirectoryPicker) return <p class="error">{t('folderNoPicker')}</p>;
  return (
    <>
      <p class="row">
        <span class="chosen">{chosen ? t('folderChosen', chosen.name) : t('folderIntro')}</span>
        <Button name="choose-folder" label={t('chooseFolder')} onClick={() => commit(choose)} />
      </p>
      {chosen?.warning && <p class="error">{translate(chosen.warning)}</p>}
    </>
  );
}

/** Opens the folder picker, and resolves to whether the user picked a folder. */
async function chooseFolder(destination: Destination<FileSettings>): Promise<boolean> {
  let handle: FileSystemDirectoryHandle | undefined;
  try {
    handle = await globalThis.showDirectoryPicker?.({ ...WRITING, id: 'notes' });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
  }
  if (!handle) return false;
  const { id, settings } = destination;
  await HANDLE.keep(id, handle);
  await callBackground('keepDestination', {
    ...destination,
    settings: { ...settings, ...(await settingsFor(folderOf(handle), settings)) },
  });
  return true;
}

async function askForAccess(destination: Destination<FileSettings>): Promise<unknown> {
  if (!CAN_PICK) return browser.permissions.request(DOWNLOADS);
  return (await HANDLE.read(destination.id)) ? renewAccess(destination.id) : chooseFolder(destination);
}
