import { useEffect, useState } from 'preact/hooks';
import { uiMessageOf } from '../i18n/errors.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { ClipRecord } from '../messaging/clip-store.ts';
import { callClips, onClipsChanged } from '../storage/clips.ts';

interface ReadClips {
  records: ClipRecord[];
  /** The reason why the database could not be read. */
  error?: UiMessage;
}

/** Returns every record of clips, once they are read. After a save or a deletion, only its record is read again. */
export function useClips(): ReadClips | undefined {
  const [read, setRead] = useState<ReadClips>();
  useEffect(() => {
    /** This is undefined until every record has been read, and again after a failure. */
    let records: Map<string, ClipRecord> | undefined;
    let reading = Promise.resolve();

    async function refresh(keys?: string[]): Promise<void> {
      try {
        const fresh = await (keys && records ? callClips('readClips', keys) : callClips('readClips'));
        if (!keys || !records) records = new Map();
        for (const record of fresh) records.set(record.key, record);
        setRead({ records: [...records.values()] });
      } catch (error) {
        records = undefined;
        setRead({ records: [], error: uiMessageOf(error) });
      }
    }

    function refreshInTurn(keys?: string[]): void {
      reading = reading.then(() => refresh(keys));
    }

    refreshInTurn();
    return onClipsChanged(refreshInTurn);
  }, []);
  return read;
}
