import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { openClipsPage } from '../messaging/task.ts';
import { useLive } from '../set-up/use-live.ts';
import { allowedMarkSites, type MarkedPages } from '../storage/marks.ts';
import { displayHost } from '../storage/sites.ts';
import { Button } from '../ui/button.tsx';
import { type Commit, Section } from '../ui/fields.tsx';

export function Marks({ pages, commit }: { pages: MarkedPages; commit: Commit }): VNode {
  const hosts = useLive(allowedMarkSites, 'permissions', 'storage') ?? [];
  const all = Object.values(pages);
  const count = all.reduce((sum, { marks }) => sum + marks.length, 0);
  const stopOn = (host: string): Promise<boolean> => commit(() => callBackground('setMarkSite', host, false));
  return (
    <Section title={t('marks')}>
      <p class="row">
        <span>{t('marksCount', count, all.length)}</span>
        <Button name="all-clips" label={t('allClips')} onClick={() => openClipsPage()} />
      </p>
      {hosts.map((host) => (
        <p key={host} class="row">
          <span>{t('marksAlwaysShownOn', displayHost(host))}</span>
          <Button name="stop-marks" label={t('stopMarksOnSite')} onClick={() => stopOn(host)} />
        </p>
      ))}
    </Section>
  );
}
