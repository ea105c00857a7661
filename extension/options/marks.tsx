import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { openMarksPage } from '../messaging/task.ts';
import { useFollowed } from '../set-up/use-followed.ts';
import { allowedMarkSites } from '../storage/mark-sites.ts';
import type { MarkedPages } from '../storage/marks.ts';
import { hostInWords } from '../storage/sites.ts';
import type { Commit } from '../ui/commit.ts';

export function Marks({ pages, commit }: { pages: MarkedPages; commit: Commit }): VNode {
  const hosts = useFollowed(allowedMarkSites, 'permissions', 'storage') ?? [];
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
          <span>{t('marksReturnOn', hostInWords(host))}</span>
          <button
            type="button"
            name="stop-marks"
            onClick={() => commit(() => callBackground('wishMarkSite', host, false))}
          >
            {t('revoke')}
          </button>
        </p>
      ))}
    </section>
  );
}
