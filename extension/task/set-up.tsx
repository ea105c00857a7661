import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeError } from '../i18n/translate.ts';
import { FolderSetUp } from '../set-up/folder.tsx';
import { JoplinSetUp } from '../set-up/joplin.tsx';
import { useLive } from '../set-up/use-live.ts';
import { settingsRecord } from '../storage/settings.ts';
import type { Commit } from '../ui/fields.tsx';

/** Shows a destination's options beside the save that is waiting for them. */
export function SetUp({ kind }: { kind: 'folder' | 'joplin' }): VNode | null {
  const settings = useLive(() => settingsRecord.read(), 'storage')?.value;
  const [error, setError] = useState('');

  const commit: Commit = async (change) => {
    const said = await change().then(() => '', describeError);
    setError(said);
    return !said;
  };

  if (!settings) return null;
  const props = { settings, commit };
  return (
    <section>
      {kind === 'folder' ? <FolderSetUp {...props} /> : <JoplinSetUp {...props} isShown />}
      <p class="error" role="alert">
        {error}
      </p>
    </section>
  );
}
