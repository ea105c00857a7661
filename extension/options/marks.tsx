import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { openMarksPage } from '../messaging/task.ts';
import { useLive } from '../set-up/use-live.ts';
import { allowedMarkSites, type MarkedPages } from '../storage/marks.ts';
import { displayHost } from '../storage/sites.ts';
import type { Commit } from '../ui/fields.tsx';

export function Marks({ pages, commit }: { pages: MarkedPages; commit: Commit }): VNode {
  const hosts = useLive(allowedMarkSites, 'permissions', 'storage') ?? [];
  const all = Object.values(pages);
  return (
    <section>
      <h2>{t('marks')}</h2>
      <p class="row">
        <span>
          {t(
            'marksCount',
            all.reduce((sum, { marks }) => sum + marks.length, 0),
            all.length,
          )}
        </span>
        <button type="button" name="all-marks" onClick={openMarksPage}>
          {t('allMarks')}
        </button>
      </p>
      {hosts.map((host) => (
        <p key={host} class="row">
          <span>{t('marksAlwaysShownOn', displayHost(host))}</span>
          <button
            type="button"
            name="stop-marks"
            onClick={() => commit(() => callBackground('setMarkSite', host, false))}
          >
            {t('stopMarksOnSite')}
          </button>
        </p>
      ))}
    </section>
  );
}
