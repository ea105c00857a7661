import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t, translate } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { useLive } from '../set-up/use-live.ts';
import { callClips } from '../storage/clips.ts';
import { historyRecord } from '../storage/history.ts';
import { marksRecord, pagesOf } from '../storage/marks.ts';
import { watchRecords } from '../storage/record.ts';
import { settingsRecord } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { PageTitle } from '../ui/page.tsx';
import { entriesOf } from './entries.ts';
import { EntryList } from './entry-list.tsx';
import { useClips } from './use-clips.ts';
import { useToast } from './use-toast.tsx';

const listMarks = watchRecords(marksRecord);

export function ClipsPage(): VNode {
  const marks = useLive(listMarks, 'storage');
  const clips = useClips();
  const isOn = useLive(async () => (await settingsRecord.read()).value.history, 'storage');
  const unlisted = useLive(async () => (await historyRecord.read()).value.length, 'storage') ?? 0;
  const { toast, report } = useToast();
  const entries = useMemo(
    () =>
      marks &&
      clips &&
      entriesOf(
        clips.records.flatMap((record) => record.clips),
        pagesOf(marks),
      ),
    [marks, clips],
  );
  const title = <PageTitle text={t('clipsTitle')} />;
  if (!marks || !clips || !entries) return <main aria-busy="true">{title}</main>;

  // Each of these takes its own notice away, which says enough.
  const quietly = (work: () => Promise<unknown>): Promise<void> => report(() => work().then(() => undefined));
  const turnOn = (): Promise<void> => quietly(() => callBackground('changeSettings', { history: true }));
  const deleteRecord = (key: string): unknown =>
    confirm(t('confirmDeleteClips')) && quietly(() => callClips('removeClipRecord', key));
  return (
    <main>
      {title}
      {clips.error && (
        <p class="error-banner" role="alert">
          {t('clipsUnread', clips.error)}
        </p>
      )}
      {clips.records.map(
        ({ key, error }) =>
          error && (
            <p key={key} class="error-banner" role="alert">
              <span>{translate(error)}</span>
              <Button name="delete-record" label={t('delete')} onClick={() => deleteRecord(key)} />
            </p>
          ),
      )}
      {marks.map(
        ({ key, error }) =>
          error && (
            <p key={key} class="error-banner" role="alert">
              {translate(error)}
            </p>
          ),
      )}
      {isOn === false && (
        <p class="notice row">
          <span>{t('historyOff')}</span>
          <Button name="turn-on" label={t('turnOn')} onClick={turnOn} />
        </p>
      )}
      <EntryList
        entries={entries}
        hasHistory={unlisted > 0 || clips.records.some((record) => record.clips.length > 0 || record.error)}
        report={report}
      />
      {unlisted > 0 && <p class="unlisted muted">{t('clipsUnlisted', unlisted)}</p>}
      {toast}
    </main>
  );
}
