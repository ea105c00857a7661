import type { VNode } from 'preact';
import { CodedError } from '../i18n/errors.ts';
import { t } from '../i18n/translate.ts';
import type { SiteRule, Tuning } from '../messaging/page-api.ts';
import { siteOf, siteRecord } from '../storage/sites.ts';
import { CheckField, MethodField, TextField, ThresholdField } from '../ui/fields.tsx';
import { checkRules } from './check-rules.ts';
import { Entries, filledLines } from './entries.tsx';
import type { Commit } from './stored.ts';

type Entry = SiteRule & { site: string };

interface Props {
  sites: Record<string, SiteRule>;
  defaults: Tuning;
  commit: Commit;
}

export function Sites({ sites, defaults: { method, threshold }, commit }: Props): VNode {
  const entries = Object.entries(sites).map(([site, rule]) => ({ site, ...rule }));
  return (
    <Entries<Entry>
      title={t('sites')}
      intro={t('sitesIntro')}
      addLabel={t('addSite')}
      entries={entries.sort((a, b) => a.site.localeCompare(b.site))}
      nameOf={({ site }) => site}
      summaryOf={(rule) => t('siteSummary', rule.threshold.toFixed(2), rule.keep.length, rule.drop.length)}
      create={() => ({ site: '', method, threshold, keep: [], drop: [] })}
      save={(entry, original) => commit(() => saveSite(entry, original?.site))}
      remove={({ site }) => commit(() => siteRecord(site).remove())}
      renderForm={(entry, change) => (
        <>
          <TextField
            label={t('site')}
            name="site"
            placeholder="example.com"
            value={entry.site}
            onChange={(site) => change({ site })}
          />
          <MethodField value={entry.method} onChange={(value) => change({ method: value })} />
          <ThresholdField value={entry.threshold} onChange={(value) => change({ threshold: value })} />
          <CheckField
            label={t('includeComments')}
            name="comments"
            value={entry.comments ?? false}
            onChange={(comments) => change({ comments })}
          />
          {(['keep', 'drop'] as const).map((list) => (
            <TextField
              key={list}
              label={t(`${list}Rules`)}
              hint={t('rulesHint')}
              name={list}
              rows={4}
              value={entry[list].join('\n')}
              onChange={(lines) => change({ [list]: lines.split('\n') })}
            />
          ))}
        </>
      )}
    />
  );
}

async function saveSite({ site: typed, ...entry }: Entry, originalSite: string | undefined): Promise<void> {
  const site = siteOf(typed.includes('://') ? typed.trim() : `https://${typed.trim()}`);
  if (!/^[\w.:[\]-]+$/.test(site)) throw new CodedError('invalidSite', typed);
  const rule = { ...entry, keep: filledLines(entry.keep), drop: filledLines(entry.drop) };
  checkRules(rule);
  await siteRecord(site).update((stored) => {
    if (stored && site !== originalSite) throw new CodedError('siteExists', site);
    return rule;
  });
  if (originalSite !== undefined && originalSite !== site) await siteRecord(originalSite).remove();
}
