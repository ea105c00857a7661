import type { VNode } from 'preact';
import { mergeRules } from '../../src/select/merge-rules.ts';
import { CodedError } from '../i18n/errors.ts';
import { t } from '../i18n/translate.ts';
import type { ScoreSettings, SiteRule } from '../messaging/page-api.ts';
import { checkRules } from '../set-up/backup.ts';
import { displayHost, siteOf, siteRecord } from '../storage/sites.ts';
import { CheckField, type Commit, MethodField, TextField, ThresholdField } from '../ui/fields.tsx';
import { Entries } from './entries.tsx';

/** `site` is the name that the user sees and types. `storedAs` is the name of the stored record. */
type Entry = SiteRule & { site: string; storedAs?: string };

interface Props {
  sites: Record<string, SiteRule>;
  defaults: ScoreSettings;
  commit: Commit;
}

export function Sites({ sites, defaults: { method, threshold }, commit }: Props): VNode {
  const entries = Object.entries(sites).map(([site, rule]) => ({ site: displayHost(site), storedAs: site, ...rule }));
  return (
    <Entries<Entry>
      title={t('sites')}
      intro={t('sitesIntro')}
      addLabel={t('addSite')}
      entries={entries.sort((a, b) => a.site.localeCompare(b.site))}
      nameOf={({ site }) => site}
      itemOf={({ storedAs }) => `site:${storedAs}`}
      summaryOf={(rule) => t('siteSummary', rule.threshold.toFixed(2), rule.keep.length, rule.drop.length)}
      create={() => ({ site: '', method, threshold, keep: [], drop: [] })}
      save={(entry) => commit(() => saveSite(entry))}
      remove={({ storedAs = '' }) => commit(() => siteRecord(storedAs).remove())}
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
          <CheckField
            label={t('alwaysGetRest')}
            name="gets-rest"
            value={entry.getsRest ?? false}
            onChange={(getsRest) => change({ getsRest })}
          />
          {(['keep', 'drop'] as const).map((list) => (
            <TextField
              key={list}
              label={t(list === 'keep' ? 'keepRules' : 'dropRules')}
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

function filledLines(lines: string[]): string[] {
  return lines.map((line) => line.trim()).filter(Boolean);
}

async function saveSite({ site: typed, storedAs, ...entry }: Entry): Promise<void> {
  const site = siteOf(typed.includes('://') ? typed.trim() : `https://${typed.trim()}`);
  if (!/^[\w.:[\]-]+$/.test(site)) throw new CodedError('invalidSite', typed);
  const rule = mergeRules({ ...entry, keep: filledLines(entry.keep), drop: filledLines(entry.drop) });
  checkRules(rule);
  await siteRecord(site).update((stored) => {
    if (stored && site !== storedAs) throw new CodedError('siteExists', displayHost(site));
    return rule;
  });
  if (storedAs !== undefined && storedAs !== site) await siteRecord(storedAs).remove();
}
