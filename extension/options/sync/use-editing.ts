import { useEffect } from 'preact/hooks';
import { callBackground } from '../../messaging/background-api.ts';
import { whileEditing } from '../../sync/editing.ts';

/** Keeps sync from changing the item of this name while its form is open, and lets it catch up afterwards. */
export function useEditing(name: string | undefined): void {
  useEffect(() => {
    if (name === undefined) return;
    let close: (() => void) | undefined;
    const closed = new Promise<void>((resolve) => {
      close = resolve;
    });
    void whileEditing(name, closed).then(() => callBackground('syncNow'));
    return close;
  }, [name]);
}
