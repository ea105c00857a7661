import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { callBackground } from '../messaging/background-api.ts';
import { openMarksPage } from '../messaging/task.ts';
import { allowedMarkSites } from '../storage/mark-sites.ts';
import type { MarkedPages } from '../storage/marks.ts';
import { hostInWords } from '../storage/sites.ts';
import type { Commit } from '../ui/commit.ts';

export function Marks({ pages, commit }: { pages: MarkedPages; commit: Commit }): VNode {
  const [hosts, setHosts] = useState<string[]>([]);
  useEffect(() => {
    const refresh = (): Promise<void> => allowedMarkSites().then(setHosts);
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved, browser.storage.onChanged];
    refresh();
    for (const event of events) event.addListener(refresh);
    return () => {
      for (const event of events) event.removeListener(refresh);
    };
  }, []);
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
