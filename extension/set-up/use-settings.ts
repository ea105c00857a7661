import { useEffect, useRef, useState } from 'preact/hooks';
import { callBackground } from '../messaging/background-api.ts';
import type { Settings } from '../storage/settings.ts';
import type { Commit } from '../ui/fields.tsx';

export interface SettingsProps {
  settings: Settings;
  commit: Commit;
}

type ChangeSettings = (part: Partial<Settings>) => Promise<void>;

/** Every change is saved at once, by the background, since this tab may close before storage has caught up. */
export function useSettings({ settings, commit }: SettingsProps): [Settings, ChangeSettings] {
  // Storage lags behind typing, so a change is shown from this state until storage has caught up.
  const [ahead, setAhead] = useState<Settings>();
  const writes = useRef(0);
  useEffect(() => {
    if (writes.current === 0) setAhead(undefined);
  }, [settings]);
  const shown = ahead ?? settings;

  async function change(part: Partial<Settings>): Promise<void> {
    setAhead({ ...shown, ...part });
    writes.current++;
    const isSaved = await commit(() => callBackground('changeSettings', part));
    writes.current--;
    if (!isSaved) setAhead(undefined);
  }

  return [shown, change];
}
