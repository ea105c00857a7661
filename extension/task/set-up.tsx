import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeError } from '../i18n/translate.ts';
import { FolderSetUp } from '../set-up/folder.tsx';
import { JoplinSetUp } from '../set-up/joplin.tsx';
import { useFollowed } from '../set-up/use-followed.ts';
import { settingsRecord } from '../storage/settings.ts';
import type { Commit } from '../ui/commit.ts';

/** A destination's part of the options, beside the note that is waiting for it. */
export function SetUp({ kind }: { kind: 'folder' | 'joplin' }): VNode | null {
  const settings = useFollowed(() => settingsRecord.read(), 'storage')?.value;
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
