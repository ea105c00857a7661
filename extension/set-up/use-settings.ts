import { useEffect, useRef, useState } from 'preact/hooks';
import { callBackground } from '../messaging/background-api.ts';
import type { Settings } from '../storage/settings.ts';
import type { Commit } from '../ui/fields.tsx';

export interface SettingsProps {
  settings: Settings;
  commit: Commit;
}

/** Every change is saved at once, by the background, since this tab may close before storage has caught up. */
export function useSettings({
  settings,
  commit,
}: SettingsProps): [Settings, (part: Partial<Settings>) => Promise<void>] {
  const [shown, update] = useAhead(settings, commit, (part) => callBackground('changeSettings', part));
  return [shown, (part) => update(() => part)];
}

/** Storage lags behind typing, so this shows a change until `stored` has caught up with it. */
export function useAhead<Value>(
  stored: Value,
  commit: Commit,
  write: (part: Partial<Value>, changed: Value) => Promise<unknown>,
): [Value, (partFor: (now: Value) => Partial<Value>) => Promise<void>] {
  const [ahead, setAhead] = useState<Value>();
  const writes = useRef(0);
  useEffect(() => {
    if (writes.current === 0) setAhead(undefined);
  }, [stored]);
  // A change that follows a dialog or a request must not undo what was typed meanwhile.
  const shown = useRef(stored);
  shown.current = ahead ?? stored;

  async function update(partFor: (now: Value) => Partial<Value>): Promise<void> {
    const part = partFor(shown.current);
    const changed = { ...shown.current, ...part };
    setAhead(changed);
    writes.current++;
    const isSaved = await commit(() => write(part, changed));
    writes.current--;
    if (!isSaved) setAhead(undefined);
  }

  return [shown.current, update];
}
